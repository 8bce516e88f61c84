#include "tools/shipyard/product.hpp"

#include <algorithm>

#include "tools/shipyard/finish/bake.hpp"
#include "tools/shipyard/finish/cladding.hpp"
#include "tools/shipyard/finish/damage.hpp"
#include "tools/shipyard/finish/outline.hpp"

namespace myriad::shipyard {
namespace {

/// The last level is not drawn, but fitted round the one before it.
constexpr std::size_t drawn_levels = model::level_count - 1;
constexpr int craft_hull_vertices = 22;
constexpr int capital_hull_vertices = 32;
constexpr int side_hull_vertices = 20;
constexpr OutlineBudget craft_outline{.solids = 3, .vertices = 6};
constexpr OutlineBudget capital_outline{.solids = 11, .vertices = 8};
/// In plate widths.
constexpr float occlusion_reach = 4.5F;

Yard drawn(const Blueprint& blueprint, std::size_t level, bool wrecked) {
  Yard yard(blueprint, static_cast<int>(level), wrecked);
  blueprint.draw(yard);
  return yard;
}

Points mirrored(Points points) {
  for (glm::vec3& point : points) point.x = -point.x;
  return points;
}

model::ConvexHull hull_with_mirror_image(Points half) {
  const Points image = mirrored(half);
  half.insert(half.end(), image.begin(), image.end());
  return model::convex_hull(half);
}

/// Round a half that lies against the keel, and its mirror image.
model::ConvexHull fit_across_keel(const Points& half, int most_vertices) {
  const Points whole = hull_with_mirror_image(half).vertices;
  for (int vertices = most_vertices;; --vertices) {
    model::ConvexHull hull = hull_with_mirror_image(model::fit_hull(whole, vertices).vertices);
    if (std::ssize(hull.vertices) <= most_vertices) return hull;
  }
}

std::vector<model::ConvexHull> hulls_of(const PartPlan& plan, int most_vertices) {
  std::vector<model::ConvexHull> hulls;
  for (const Points& points : plan.hulls) {
    if (std::ranges::any_of(points, [](const glm::vec3& point) { return point.x < 0.01F; })) {
      hulls.push_back(fit_across_keel(points, most_vertices));
    } else {
      hulls.push_back(model::fit_hull(points, std::min(most_vertices, side_hull_vertices)));
      if (!plan.paired) hulls.push_back(model::convex_hull(mirrored(hulls.back().vertices)));
    }
  }
  return hulls;
}

/// Parts that are finished together, and so hide and shade each other.
class Assembly {
 public:
  Assembly(std::vector<std::size_t> parts, bool wrecked) : parts_(std::move(parts)), wrecked_(wrecked) {}

  void finish(Product& product, const std::vector<Yard>& yards) const {
    for (std::size_t level = finest(); level < drawn_levels; ++level) {
      clad_level(product, yards[level], level);
      const Tracer tracer(whole(product, level));
      const float reach = yards[level].blueprint().plate * occlusion_reach;
      for (const std::size_t part : parts_) {
        bake(levels(product, part)[level], {tracer, reach, yards[level].lamps(), level == finest() ? 0 : 0.3F});
        if (level <= 1 && !wrecked_) apply_decals(levels(product, part)[level], yards[level]);
      }
    }
    fit_outlines(product, yards.back());
  }

 private:
  std::size_t finest() const { return wrecked_ ? finest_wreck_level : 0; }

  LevelSolids& levels(Product& product, std::size_t part) const {
    return wrecked_ ? product.parts[part].wrecked : product.parts[part].intact;
  }

  Solid whole(Product& product, std::size_t level) const {
    Solid half;
    for (const std::size_t part : parts_) append(half, levels(product, part)[level]);
    return with_mirror_image(std::move(half));
  }

  Solid faces_of(const Yard& yard, std::size_t part) const {
    Solid faces;
    for (const Solid& solid : yard.parts()[part].solids) {
      append(faces, wrecked_ ? broken(solid, yard.blueprint()) : solid);
    }
    return faces;
  }

  void clad_level(Product& product, const Yard& yard, std::size_t level) const {
    // A face is dropped only if its own part or a section hides it, since the others change when destroyed.
    Solid sections;
    for (const std::size_t part : parts_) {
      if (yard.parts()[part].kind == "section") append(sections, faces_of(yard, part));
    }
    for (const std::size_t part : parts_) {
      const Solid faces = faces_of(yard, part);
      Solid hiding = sections;
      append(hiding, faces);
      Solid& solid = levels(product, part)[level];
      solid = clad(faces, Tracer(hiding), yard);
      if (level <= 1) weather(solid, yard.blueprint().plate);
      if (wrecked_) burn(solid, yard.blueprint());
    }
  }

  void fit_outlines(Product& product, const Yard& yard) const {
    const Solid finer = whole(product, finest());
    const Tracer tracer(finer);
    for (const std::size_t part : parts_) {
      Solid& outline = levels(product, part).back();
      outline =
          outline_of(yard.parts()[part].solids, yard.capital() ? capital_outline : craft_outline, yard.palette().hull);
      match_colours(outline, finer, tracer);
    }
  }

  std::vector<std::size_t> parts_;
  bool wrecked_;
};

}  // namespace

Product build_ship(const Blueprint& blueprint) {
  std::vector<Yard> intact;
  std::vector<Yard> wrecked;
  for (std::size_t level = 0; level < drawn_levels; ++level) {
    intact.push_back(drawn(blueprint, level, false));
    wrecked.push_back(drawn(blueprint, level, true));
  }

  const int hull_vertices = intact.front().capital() ? capital_hull_vertices : craft_hull_vertices;
  Product product;
  std::vector<std::size_t> all;
  for (const PartPlan& plan : intact.front().parts()) {
    all.push_back(product.parts.size());
    product.parts.push_back({.plan = plan, .hulls = hulls_of(plan, hull_vertices)});
  }
  Assembly(all, false).finish(product, intact);
  for (const std::size_t part : all) {
    if (product.parts[part].plan.leaves_wreck) Assembly({part}, true).finish(product, wrecked);
  }
  return product;
}

}  // namespace myriad::shipyard
