#include "tools/shipyard/rocks.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>

#include "engine/core/random.hpp"
#include "tools/shipyard/finish/bake.hpp"
#include "tools/shipyard/geometry/noise.hpp"

namespace myriad::shipyard {
namespace {

constexpr std::array<std::size_t, model::level_count> level_triangles{5000, 1200, 280, 56};
constexpr int hull_vertices = 32;
/// The surface is sculpted on this many points, and the levels keep those that matter.
constexpr int sculpted_points = 16'000;
constexpr int crater_count = 44;
constexpr int fracture_count = 17;

struct Crater {
  glm::vec3 direction;
  float radius;
};

struct Ground {
  float height;
  float shade;
};

/// A height over each direction: a lump with broken faces, ridges and craters.
class Terrain {
 public:
  explicit Terrain(Random& random) : offset_(random.in_cube() * 50.0F) {
    for (int index = 0; index < fracture_count; ++index) {
      const glm::vec3 normal = random.direction();
      fractures_.push_back({normal, random.between(0.56F, 0.92F)});
    }
    for (int index = 0; index < crater_count; ++index) {
      // A few are large and many are small.
      craters_.push_back({random.direction(), 0.44F / std::pow(static_cast<float>(index + 1), 0.45F)});
    }
  }

  Ground at(const glm::vec3& direction) const {
    constexpr float edge_sharpness = 34;
    float nearness = 1;
    for (const HalfSpace& side : fractures_) {
      nearness += std::pow(std::max(glm::dot(side.normal, direction), 0.0F) / side.offset, edge_sharpness);
    }
    const glm::vec3 place = direction + offset_;
    const float ridge = std::abs(noise(place * 2.6F, 3));
    const float grit = noise(place * 9.0F, 2);
    Ground ground{std::pow(nearness, -1 / edge_sharpness) + 0.12F * noise(place * 1.3F) + 0.008F * grit,
                  1 + 0.45F * noise(place * 1.7F, 3) + 0.2F * grit - 0.3F * ridge};
    float ruggedness = 1;
    for (const Crater& crater : craters_) {
      const float out = glm::distance(direction, crater.direction) / crater.radius + 0.06F * grit;
      const float bowl = std::max(1 - out * out * out, 0.0F);
      const float rim = std::exp(-(out - 1) * (out - 1) * (out < 1 ? 90.0F : 12.0F));
      ground.height += crater.radius * (0.07F * rim - 0.26F * bowl);
      ground.shade *= 1 + 0.45F * rim - 0.45F * bowl;
      // An impact wipes out the ridges that were there.
      ruggedness *= glm::smoothstep(0.7F, 1.5F, out);
    }
    ground.height -= 0.085F * ridge * ruggedness;
    return ground;
  }

 private:
  glm::vec3 offset_;
  std::vector<HalfSpace> fractures_;
  std::vector<Crater> craters_;
};

/// A unit sphere of evenly spread points: a Fibonacci spiral, joined up by its hull.
model::ConvexHull even_sphere() {
  Points points;
  for (int index = 0; index < sculpted_points; ++index) {
    const float y = 1 - 2 * (static_cast<float>(index) + 0.5F) / sculpted_points;
    const double angle = glm::two_pi<double>() * glm::golden_ratio<double>() * index;
    const float girth = std::sqrt(1 - y * y);
    points.emplace_back(girth * std::cos(angle), y, girth * std::sin(angle));
  }
  return model::convex_hull(points);
}

Solid simplified(std::vector<Corner> corners, std::vector<std::uint32_t>& indices, std::size_t triangles,
                 const Paint& paint) {
  indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &corners.front().position.x,
                                  corners.size(), sizeof(Corner), triangles * 3, 1, 0, nullptr));
  const auto triangle = [&](std::size_t first) {
    return Face{{corners[indices[first]], corners[indices[first + 1]], corners[indices[first + 2]]}, paint};
  };
  for (std::size_t index = 0; index < indices.size(); ++index) {
    corners[indices[index]].normal += area_of(triangle(index - index % 3));
  }
  for (Corner& corner : corners) corner.normal = direction_or(corner.normal * 1e4F, up);
  Solid solid;
  for (std::size_t first = 0; first < indices.size(); first += 3) solid.push_back(triangle(first));
  return solid;
}

}  // namespace

Product build_rock(int number) {
  Random random(static_cast<std::uint64_t>(number), 11);
  const Terrain terrain(random);
  const glm::vec3 stretch{random.between(0.55F, 0.95F), random.between(0.5F, 0.8F), 1};
  const Paint stone{glm::mix(glm::vec3(0.085, 0.09, 0.1), glm::vec3(0.135, 0.095, 0.07), random.unit()), 0, 0.9F};

  model::ConvexHull sphere = even_sphere();
  std::vector<Corner> corners;
  float reach = 0;
  for (const glm::vec3& direction : sphere.vertices) {
    const Ground ground = terrain.at(direction);
    corners.push_back({.position = direction * stretch * ground.height, .shade = ground.shade});
    reach = std::max(reach, glm::length(corners.back().position));
  }
  for (Corner& corner : corners) corner.position /= reach;

  FinishedPart part{.plan = {.kind = "body"}};
  for (std::size_t level = 0; level < model::level_count; ++level) {
    Solid& solid = part.intact[level];
    solid = simplified(corners, sphere.triangles, level_triangles[level], stone);
    bake(solid, {Tracer(solid), 0.8F, {}});
  }
  part.hulls.push_back(model::fit_hull(points_of(part.intact[1]), hull_vertices));
  return {{part}, false};
}

}  // namespace myriad::shipyard
