#include <gmock/gmock.h>

#include <algorithm>
#include <limits>

#include "engine/core/random.hpp"
#include "engine/core/timing.hpp"
#include "tests/tools/shipyard/shipped.hpp"
#include "tools/shipyard/catalogue.hpp"
#include "tools/shipyard/geometry/tracer.hpp"

namespace myriad::shipyard {
namespace {

using model::Hardpoint;
using model::hardpoints_of;

std::vector<std::string> names_ending(std::initializer_list<std::string_view> endings) {
  std::vector<std::string> names;
  for (const auto& [name, make] : catalogue()) {
    if (std::ranges::any_of(endings, [&](std::string_view end) { return name.ends_with(end); })) names.push_back(name);
  }
  return names;
}

/// Points spread evenly over triangles.
class Surface {
 public:
  void add(std::span<const glm::vec3> points, std::span<const std::uint32_t> indices) {
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      const glm::mat3 corners(points[indices[first]], points[indices[first + 1]], points[indices[first + 2]]);
      area_ += glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
      triangles_.emplace(area_, corners);
    }
  }

  std::vector<glm::vec3> sample(std::size_t count) const {
    Random random(1);
    std::vector<glm::vec3> points(count);
    for (glm::vec3& point : points) {
      const glm::mat3& corners = triangles_.lower_bound(area_ * random.unit())->second;
      const glm::vec3 on_edge = glm::mix(corners[1], corners[2], random.unit());
      point = glm::mix(corners[0], on_edge, std::sqrt(random.unit()));
    }
    return points;
  }

 private:
  std::map<double, glm::mat3> triangles_;
  double area_ = 0;
};

/// Of the parts that collide. A turret's head turns, and has no hull.
Surface surface_of(const model::Model& model, std::size_t level, bool wrecked = false) {
  Surface surface;
  for (const model::Part& part : model.parts) {
    const model::Mesh& mesh = (wrecked ? part.wrecked : part.intact)[level];
    if (!part.hulls.empty()) surface.add(positions_of(mesh), mesh.indices);
  }
  return surface;
}

double distance_to(const std::vector<glm::vec3>& cloud, const glm::vec3& point) {
  float nearest = std::numeric_limits<float>::max();
  for (const glm::vec3& other : cloud) nearest = std::min(nearest, length_squared(other - point));
  return std::sqrt(nearest);
}

class AnyModel : public Shipped {
 protected:
  bool capital() const { return model.parts.front().name == "section_0"; }

  /// Capital ships are flown along, so they must fit more closely for their size.
  double allowance() const { return model.radius * (GetParam().ends_with("carrier") ? 0.03 : capital() ? 0.06 : 0.2); }

  std::vector<double> overhangs(const Surface& surface) const {
    std::vector<double> distances;
    for (const glm::vec3& point : surface.sample(1000)) distances.push_back(distance_to_shape(point));
    return distances;
  }
};

TEST_P(AnyModel, ShapeCoversMeshAtEveryLevel) {
  for (std::size_t level = 0; level < model::level_count; ++level) {
    // The coarsest level is seen only from afar.
    const double limit = allowance() * (level + 1 < model::level_count ? 0.5 : 2);
    EXPECT_LT(percentile(overhangs(surface_of(model, level)), 0.99), limit) << "level " << level;
  }
  if (capital()) {
    EXPECT_LT(percentile(overhangs(surface_of(model, 0, true)), 0.99), allowance() * 1.5);
  }
}

TEST_P(AnyModel, MeshFillsShape) {
  Surface hulls;
  Surface drawn;
  for (const model::Part& part : model.parts) {
    for (const model::ConvexHull& hull : part.hulls) hulls.add(hull.vertices, hull.triangles);
    drawn.add(positions_of(part.intact[0]), part.intact[0].indices);
  }
  const std::vector<glm::vec3> cloud = drawn.sample(60'000);
  std::vector<double> gaps;
  for (const glm::vec3& point : hulls.sample(1000)) {
    // Where hulls overlap, their faces are inside the ship.
    const bool exposed = std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5}, [&](int side) {
      return distance_to_shape(point + glm::mat3(side < 3 ? 1e-3F : -1e-3F)[side % 3] * model.radius) >
             1e-4F * model.radius;
    });
    if (exposed) gaps.push_back(distance_to(cloud, point));
  }
  ASSERT_GT(gaps.size(), 200U);
  EXPECT_LT(percentile(gaps, 0.5), allowance() / 2);
  EXPECT_LT(percentile(gaps, 0.98), allowance());
}

TEST_P(AnyModel, KeepsToItsBudgets) {
  const bool carrier = GetParam().ends_with("carrier");
  const std::array<std::size_t, model::level_count> most =
      carrier     ? std::array<std::size_t, 4>{90'000, 11'000, 3200, 1100}
      : capital() ? std::array<std::size_t, 4>{16'000, 2800, 1000, 400}
                  : std::array<std::size_t, 4>{12'000, 1300, 500, 60};
  for (std::size_t level = 0; level < model::level_count; ++level) {
    std::size_t triangles = 0;
    for (const model::Part& part : model.parts) triangles += part.intact[level].indices.size() / 3;
    EXPECT_LE(triangles, most[level]) << "level " << level;
  }
  EXPECT_LE(shape.pieces().size(), carrier ? 64U : capital() ? 8U : 3U);
  for (const collision::Piece& piece : shape.pieces()) EXPECT_LE(piece.hull.vertices().size(), 32U);
}

std::vector<std::string> solid_models() {
  std::vector<std::string> names = names_ending({""});
  std::erase_if(names, [](const std::string& name) { return name.ends_with("cockpit"); });
  return names;
}

INSTANTIATE_TEST_SUITE_P(Models, AnyModel, testing::ValuesIn(solid_models()), model_name);

class Cockpit : public Shipped {};

TEST_P(Cockpit, LeavesTheMiddleOfTheViewClear) {
  for (const glm::vec3& point : surface_of(model, 0).sample(5000)) {
    ASSERT_LT(glm::dot(glm::normalize(point), ahead), std::cos(glm::radians(22.0F)));
  }
}

INSTANTIATE_TEST_SUITE_P(Models, Cockpit, testing::ValuesIn(names_ending({"cockpit"})), model_name);

class Ship : public Shipped {};

TEST_P(Ship, WeaponsFireClearAndDrivesExhaustClear) {
  const std::vector<Hardpoint> muzzles = hardpoints_of(model, model.parts.size() > 1 ? "beam" : "gun");
  ASSERT_FALSE(muzzles.empty());
  ASSERT_FALSE(hardpoints_of(model, "drive").empty());
  Solid drawn;
  for (const model::Part& part : model.parts) {
    const model::Mesh& mesh = part.intact[1];
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[first + corner]].position; };
      drawn.push_back(flat_face({at(0), at(1), at(2)}, {}));
    }
  }
  const Tracer tracer(drawn);
  const auto expect_opening = [&](const Hardpoint& point, const glm::vec3& outwards) {
    const glm::vec3 outside = point.pose.position + (outwards + glm::vec3(0.1F, 0.2F, 0)) * point.radius / 2.0F;
    EXPECT_FALSE(tracer.first({outside, outwards})) << point.name;
    EXPECT_TRUE(tracer.first({outside, -outwards, 1.5F * point.radius})) << point.name;
  };
  for (const Hardpoint& muzzle : muzzles) expect_opening(muzzle, ahead);
  for (const Hardpoint& drive : hardpoints_of(model, "drive")) expect_opening(drive, astern);
}

INSTANTIATE_TEST_SUITE_P(Models, Ship,
                         testing::ValuesIn(names_ending({"interceptor", "fighter", "bomber", "frigate", "carrier"})),
                         model_name);

class Craft : public Shipped {};

TEST_P(Craft, HasPairedHardpointsAndACockpit) {
  for (const char* kind : {"gun", "missile", "trail"}) {
    const std::vector<Hardpoint> pair = hardpoints_of(model, kind);
    ASSERT_EQ(pair.size(), 2U) << kind;
    EXPECT_EQ(pair[0].pose.position, mirrored(pair[1].pose.position)) << kind;
    EXPECT_LT(distance_to_shape(pair[0].pose.position), 2) << kind;
  }
  EXPECT_GT(hardpoints_of(model, "trail")[1].pose.position.x, 0.9F * shape.half_extents().x);
  const glm::vec3 eye = hardpoints_of(model, "cockpit").at(0).pose.position;
  EXPECT_LT(distance_to_shape(eye), 0.2F);
  EXPECT_TRUE(eye.x == 0 && eye.y > 0 && eye.z < 0);
}

INSTANTIATE_TEST_SUITE_P(Models, Craft, testing::ValuesIn(names_ending({"interceptor", "fighter", "bomber"})),
                         model_name);

class Capital : public Shipped {};

TEST_P(Capital, EveryPartHasAWreckAndCanBeShot) {
  const std::vector<Hardpoint> targets = hardpoints_of(model, "target");
  ASSERT_EQ(targets.size(), model.parts.size());
  for (const Hardpoint& target : targets) {
    const model::Part& part = model.parts[target.part];
    EXPECT_FALSE(part.wrecked[0].indices.empty()) << part.name;
    EXPECT_EQ(part.parent.has_value(), model::kind_of(part.name) != "section") << part.name;
    EXPECT_LT(distance_to_shape(target.pose.position), 1e-3) << part.name;
    const collision::Hit hit = cast(to_world(target.pose, ahead * model.radius), target.pose.position);
    EXPECT_TRUE(hit && hit.part == target.part) << part.name << " is behind " << model.parts[hit.part].name;
  }
}

TEST_P(Capital, TurretsStandOnTheHullAndSeeTheSky) {
  const std::vector<Hardpoint> mounts = hardpoints_of(model, "turret");
  EXPECT_EQ(mounts.size(), GetParam().ends_with("carrier") ? 12U : 4U);
  for (const Hardpoint& mount : mounts) {
    const collision::Hit deck = cast(mount.pose.position, to_world(mount.pose, down * 9.0F * mount.radius));
    EXPECT_TRUE(deck && deck.time > 0.3F && deck.part == mount.part) << mount.name;
    Random random(2);
    int clear = 0;
    for (int shot = 0; shot < 200; ++shot) {
      const glm::vec3 direction = random.direction();
      const glm::vec3 skyward(direction.x, std::abs(direction.y), direction.z);
      clear += cast(mount.pose.position, to_world(mount.pose, skyward * 2.0F * model.radius)) ? 0 : 1;
    }
    EXPECT_GT(clear, 140) << mount.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Models, Capital, testing::ValuesIn(names_ending({"frigate", "carrier"})), model_name);

class Carrier : public Shipped {};

TEST_P(Carrier, HangarsCanBeFlownThrough) {
  const std::vector<Hardpoint> tunnels = hardpoints_of(model, "repair");
  ASSERT_EQ(tunnels.size(), 2U);
  for (std::size_t index = 0; index < tunnels.size(); ++index) {
    const Hardpoint& tunnel = tunnels[index];
    const auto at = [&](const glm::vec3& local) { return to_world(tunnel.pose, local); };
    EXPECT_EQ(model::kind_of(model.parts[tunnel.part].name), "hangar");
    for (const glm::vec3& lane : {glm::vec3(0), {28, 18, 0}, {-28, 18, 0}, {28, -18, 0}, {-28, -18, 0}}) {
      EXPECT_FALSE(cast(at(lane + astern * 1000.0F), at(lane + ahead * 1000.0F))) << lane.x << " " << lane.y;
    }
    for (const glm::vec3& side : {up, down, starboard, -starboard}) {
      const collision::Hit wall = cast(at({0, 0, 0}), at(side * 1.6F * tunnel.radius));
      EXPECT_TRUE(wall && wall.part == tunnel.part);
    }
    const Hardpoint launch = hardpoints_of(model, "launch").at(index);
    EXPECT_EQ(launch.part, tunnel.part);
    EXPECT_FALSE(cast(launch.pose.position, to_world(launch.pose, ahead * 1000.0F), 10));
  }
}

INSTANTIATE_TEST_SUITE_P(Models, Carrier, testing::ValuesIn(names_ending({"carrier"})), model_name);

}  // namespace
}  // namespace myriad::shipyard
