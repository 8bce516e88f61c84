#include "game/content/read/outfitting.hpp"

#include <algorithm>
#include <numbers>

namespace myriad::content {
namespace {

using collision::Bounds;
using model::Hardpoint;

/// Of the angle from dead astern, within which a face or an exhaust counts as pointing there.
constexpr float astern_cosine = 0.8F;
constexpr std::size_t most_patches = 64;
constexpr std::size_t most_drives = 4;
// Shares of the ship's size.
constexpr float narrowest_drive = 0.012F;
constexpr float widest_drive = 0.08F;
constexpr float patch_gap = 0.005F;
constexpr float turret_scale = 0.01F;

/// The corner of a facet that scores highest.
template <class Score>
Hardpoint best_corner(const Surface& surface, const char* name, const Score& score) {
  Hardpoint best{name, {surface.facets.front().corners[0]}};
  for (const Facet& facet : surface.facets) {
    for (const glm::vec3& corner : facet.corners) {
      if (score(corner) > score(best.pose.position)) best = {name, {corner}, 1, facet.part};
    }
  }
  return best;
}

/// Facets that face astern and touch one another.
struct Patch {
  Bounds bounds;
  float area = 0;
  bool glows = false;
  std::size_t part = 0;
};

bool touch(const Bounds& one, const Bounds& other, const glm::vec3& gap) {
  return glm::all(glm::lessThanEqual(glm::max(one.low, other.low), glm::min(one.high, other.high) + gap));
}

std::vector<Patch> patches_astern(const Surface& surface, bool glowing) {
  const glm::vec3 gap(patch_gap * surface.size());
  std::vector<Patch> patches;
  for (const Facet& facet : surface.facets) {
    if (facet.normal.z < astern_cosine || facet.centre().z < 0 || (glowing && !facet.glows)) continue;
    Patch patch{.area = facet.area, .part = facet.part};
    for (const glm::vec3& corner : facet.corners) patch.bounds = merged(patch.bounds, {corner, corner});
    std::erase_if(patches, [&](const Patch& other) {
      if (!touch(patch.bounds, other.bounds, gap)) return false;
      patch.bounds = merged(patch.bounds, other.bounds);
      patch.area += other.area;
      return true;
    });
    patches.push_back(patch);
    if (patches.size() > most_patches) patches.erase(std::ranges::min_element(patches, {}, &Patch::area));
  }
  // A wing's trailing edge is no nozzle.
  std::erase_if(patches, [&](const Patch& patch) {
    const glm::vec3 sides = patch.bounds.high - patch.bounds.low;
    return std::min(sides.x, sides.y) < std::max(std::max(sides.x, sides.y) / 4, 2 * narrowest_drive * surface.size());
  });
  std::ranges::stable_sort(patches, std::greater(), &Patch::area);
  return patches;
}

/// On the largest roundish patches that face astern: those that glow, if any do.
std::vector<Hardpoint> find_drives(const Surface& surface) {
  std::vector<Patch> patches = patches_astern(surface, true);
  if (patches.empty()) patches = patches_astern(surface, false);
  std::vector<Hardpoint> drives;
  for (const Patch& patch : patches) {
    if (drives.size() == most_drives || patch.area < patches.front().area / 8) break;
    const glm::vec3 sides = patch.bounds.high - patch.bounds.low;
    const glm::vec3 exit{glm::vec2(centre_of(patch.bounds)), patch.bounds.high.z};
    drives.push_back({"drive", {exit}, 0.4F * std::min(sides.x, sides.y), patch.part});
  }
  if (drives.empty()) {
    const glm::vec3 tail{glm::vec2(centre_of(surface.bounds)), surface.bounds.high.z};
    drives.push_back({"drive", {tail}, widest_drive / 2 * surface.size()});
  }
  return drives;
}

/// A pair, as far forward as the ship reaches well out to each side.
std::vector<Hardpoint> find_guns(const Surface& surface) {
  const float out = (surface.bounds.high.x - surface.bounds.low.x) / 8;
  const auto gun = [&](float side) {
    return best_corner(surface, "gun",
                       [&](const glm::vec3& at) { return std::min(side * at.x - out, 0.0F) * 1000 - at.z; });
  };
  return {gun(-1), gun(1)};
}

std::vector<Hardpoint> find_wing_tips(const Surface& surface) {
  const auto tip = [&](float side) {
    return best_corner(surface, "trail", [side](const glm::vec3& at) { return side * at.x + at.z / 100; });
  };
  return {tip(-1), tip(1)};
}

/// Where the upright line through `place` leaves the ship: at the top if `side` is 1, and at the bottom if it is -1.
std::optional<Hardpoint> mount_at(const Surface& surface, const glm::vec3& place, float side) {
  std::optional<Hardpoint> mount;
  const glm::quat upright = side > 0 ? no_rotation : glm::quat{0, 0, 0, 1};
  for (const Facet& facet : surface.facets) {
    const auto left_of = [&](std::size_t edge) {
      return side * glm::cross(facet.corners[edge] - place, facet.corners[(edge + 1) % 3] - place).y >= 0;
    };
    if (side * facet.normal.y < 0.1F || !left_of(0) || !left_of(1) || !left_of(2)) continue;
    const glm::vec3 point = place + glm::vec3{0, glm::dot(facet.corners[0] - place, facet.normal) / facet.normal.y, 0};
    if (mount && side * point.y < side * mount->pose.position.y) continue;
    mount = Hardpoint{"turret", {point, upright}, std::min(turret_scale * surface.size(), 2.0F), facet.part};
  }
  return mount;
}

/// Along the spine and the keel.
std::vector<Hardpoint> find_turrets(const Surface& surface) {
  std::vector<Hardpoint> turrets;
  for (const float share : {0.25F, 0.5F, 0.75F}) {
    for (const float side : {1.0F, -1.0F}) {
      const glm::vec3 place = glm::mix(surface.bounds.low, surface.bounds.high, glm::vec3{0.5F, 0.5F, share});
      if (const auto mount = mount_at(surface, place, side)) turrets.push_back(*mount);
    }
  }
  return turrets;
}

std::vector<Hardpoint> find_rail(const Surface& surface) { return {{"missile", {{0, surface.bounds.low.y, 0}}}}; }
std::vector<Hardpoint> find_eye(const Surface& surface) { return {{"cockpit", {{0, 0, surface.bounds.low.z / 3}}}}; }

}  // namespace

float Surface::size() const { return width_of(bounds); }

Surface surface_of(const model::Model& model, const model::Placement& placement) {
  Surface surface;
  for (std::size_t part = 0; part < model.parts.size(); ++part) {
    const model::Mesh& mesh = model.parts[part].intact[0];
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      Facet facet{.glows = mesh.vertices[mesh.indices[first]].emission != glm::u8vec3(0), .part = part};
      auto& corners = facet.corners;
      for (std::size_t corner = 0; corner < 3; ++corner) {
        corners[corner] = placed(mesh.vertices[mesh.indices[first + corner]].position, placement);
        surface.bounds = merged(surface.bounds, {corners[corner], corners[corner]});
      }
      const glm::vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
      facet.normal = direction_or(across, glm::vec3(0));
      facet.area = glm::length(across) / 2;
      surface.facets.push_back(facet);
    }
  }
  return surface;
}

void outfit(std::vector<Hardpoint>& hardpoints, const Surface& surface, ShipClass ship_class) {
  const auto supply = [&](std::string_view kind, std::vector<Hardpoint> (*find)(const Surface&)) {
    if (std::ranges::any_of(hardpoints, [&](const Hardpoint& point) { return model::kind_of(point.name) == kind; }))
      return;
    std::ranges::copy(find(surface), std::back_inserter(hardpoints));
  };
  supply("drive", find_drives);
  if (is_capital(ship_class)) {
    supply("turret", find_turrets);
  } else {
    supply("gun", find_guns);
    supply("missile", find_rail);
    supply("trail", find_wing_tips);
    supply("cockpit", find_eye);
  }
  // An author who merely dropped a node at the nozzle has neither turned nor scaled it.
  for (Hardpoint& point : hardpoints) {
    if (model::kind_of(point.name) != "drive") continue;
    if (-forward_of(point.pose.orientation).z < astern_cosine) point.pose.orientation = no_rotation;
    point.radius = std::min(point.radius, widest_drive * surface.size());
  }
}

}  // namespace myriad::content
