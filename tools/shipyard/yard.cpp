#include "tools/shipyard/yard.hpp"

#include <algorithm>
#include <array>

#include "engine/core/error.hpp"
#include "tools/shipyard/geometry/tracer.hpp"

namespace myriad::shipyard {

Yard::Yard(const Blueprint& blueprint, int level, bool wrecked)
    : blueprint_(blueprint),
      level_(level),
      wrecked_(wrecked),
      parts_(blueprint.breaks.size() + 1, {.kind = capital() ? "section" : "body", .leaves_wreck = capital()}) {}

int Yard::by_level(int finest, int middle, int coarse) const {
  return std::array{finest, middle, coarse}.at(static_cast<std::size_t>(level_));
}

std::size_t Yard::section_at(float z) const {
  return static_cast<std::size_t>(std::ranges::count_if(blueprint_.breaks, [&](float at) { return at < z; }));
}

std::optional<Zone> Yard::share_of(std::size_t part) const {
  const std::vector<float>& breaks = blueprint_.breaks;
  if (current_ ? part != *current_ : part > breaks.size()) return {};
  const float from = current_ || part == 0 ? -no_limit : breaks[part - 1];
  const float to = current_ || part == breaks.size() ? no_limit : breaks[part];
  return plan(0, no_limit, from, to);
}

void Yard::begin_part(const std::string& kind, const glm::vec3& where, bool leaves_wreck) {
  current_ = parts_.size();
  parts_.push_back({.kind = kind, .paired = where.x > 0, .leaves_wreck = leaves_wreck});
  if (capital()) parts_.back().parent = section_at(where.z);
}

void Yard::begin_overhang(float z) { current_ = section_at(z); }

void Yard::structure(const std::vector<Solid>& solids, int slices) {
  Solid all;
  for (const Solid& solid : solids) {
    add(solid);
    append(all, solid);
  }
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const std::optional<Zone> share = share_of(part);
    const Solid piece = share ? clipped(all, *share) : Solid{};
    if (piece.empty()) continue;
    const auto [bow, stern] = std::ranges::minmax(points_of(piece), {}, [](const glm::vec3& point) { return point.z; });
    const auto z = [&, from = bow.z, to = stern.z](int slice) {
      return glm::mix(from, to, static_cast<float>(slice) / static_cast<float>(slices));
    };
    for (int slice = 0; slice < slices; ++slice) {
      parts_[part].hulls.push_back(points_of(clipped(piece, between(astern, z(slice), z(slice + 1)))));
    }
  }
}

void Yard::hull(const Points& points) {
  parts_[current_.value_or(section_at(points.front().z))].hulls.push_back(points);
}

void Yard::add(const Solid& solid) {
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const std::optional<Zone> share = share_of(part);
    if (Solid piece = share ? clipped(solid, *share) : Solid{}; !piece.empty()) {
      parts_[part].solids.push_back(std::move(piece));
    }
  }
}

void Yard::detail(const Solid& solid) {
  if (level_ <= 1) add(solid);
}

void Yard::trim(const Solid& solid) {
  if (level_ == 0) add(solid);
}

Solid Yard::detailed(const Solid& solid, const std::vector<Inlay>& inlays) const {
  if (level_ == 0 || (level_ == 1 && capital())) return inlaid(solid, inlays);
  if (level_ > 1 && !capital()) return solid;
  std::vector<Inlay> flush = inlays;
  for (Inlay& inlay : flush) {
    // It loses the frame and the walls that hid some of its light.
    if (inlay.depth > 0) inlay.paint.glow *= 0.45F;
    inlay.depth = 0;
  }
  return inlaid(solid, flush);
}

void Yard::lamp(const glm::vec3& position, const glm::vec3& colour, float range) {
  if (wrecked_) return;
  lamps_.push_back({position, colour, range});
  if (position.x > 0) lamps_.push_back({mirrored(position), colour, range});
}

void Yard::mark(const std::string& kind, const Pose& pose, float radius) {
  parts_[current_.value_or(section_at(pose.position.z))].markers.push_back({kind, pose, radius});
}

glm::vec3 Yard::surface(const glm::vec3& point, const glm::vec3& side) const {
  Solid all;
  for (const PartPlan& part : parts_) {
    for (const Solid& solid : part.solids) append(all, solid);
  }
  // A line down the keel would pass along the cut edge of the half that has been drawn.
  const glm::vec3 origin = point + side * no_limit;
  const std::optional<Crossing> crossing = Tracer(all).first({origin + starboard * 0.01F, -side});
  if (!crossing) throw Error("{}: nothing to stand on at {} {} {}", blueprint_.name, point.x, point.y, point.z);
  return origin - side * crossing->distance;
}

}  // namespace myriad::shipyard
