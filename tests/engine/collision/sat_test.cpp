// Box against box, in cases worked out by hand. Each goes through both the step's kernel and find_contact.
#include <gtest/gtest.h>

#include <numbers>

#include "engine/collision/contact.hpp"
#include "engine/collision/simd.hpp"
#include "engine/collision/space.hpp"

namespace myriad::collision {
namespace {

constexpr float root_2 = std::numbers::sqrt2_v<float>;

glm::quat turned(float degrees, const glm::vec3& axis) { return glm::angleAxis(glm::radians(degrees), axis); }

Body cube(const glm::vec3& position, const glm::quat& orientation = no_rotation) {
  return {.position = position, .orientation = orientation, .half_extents = glm::vec3(1)};
}

bool collide(const Body& a, const Body& b) {
  const bool touching = find_contact(a, b).has_value();
  EXPECT_EQ(find_contact(b, a).has_value(), touching);
  for (const std::string_view set : instruction_sets()) {
    with_instruction_set(set, [&] {
      EXPECT_EQ(Space().step(std::array{a, b}).size(), touching ? 1 : 0) << set;
      EXPECT_EQ(Space().step(std::array{b, a}).size(), touching ? 1 : 0) << set;
    });
  }
  return touching;
}

void expect_contact(const Body& a, const Body& b, const glm::vec3& normal, float depth) {
  ASSERT_TRUE(collide(a, b));
  const Contact contact = *find_contact(a, b);
  EXPECT_LT(glm::distance(contact.normal, normal), 1e-5F);
  EXPECT_NEAR(contact.depth, depth, 1e-5F);
}

TEST(Sat, EachFaceAxisPartsOrGivesTheNormal) {
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.F, 1.F}) {
      glm::vec3 normal(0);
      normal[axis] = side;
      expect_contact(cube({0, 0, 0}), cube(normal * 1.75F), normal, 0.25F);
      EXPECT_FALSE(collide(cube({0, 0, 0}), cube(normal * 2.001F)));
    }
  }
}

TEST(Sat, AnEdgeMeetsAFaceOfEitherBox) {
  const glm::quat diamond = turned(45, {0, 0, 1});
  expect_contact(cube({0, 0, 0}), cube({2.3F, 0, 0}, diamond), {1, 0, 0}, 1 + root_2 - 2.3F);
  expect_contact(cube({0, 0, 0}, diamond), cube({2.3F, 0, 0}), {1, 0, 0}, 1 + root_2 - 2.3F);
  EXPECT_FALSE(collide(cube({0, 0, 0}), cube({2.42F, 0, 0}, diamond)));
}

// One cube's ridge runs along z and the other's along y, each root 2 from its centre, so only x can part them.
// Turning the cubes onto themselves makes those ridges each of their three edge directions in turn.
TEST(Sat, EachOfTheNineEdgeAxesPartsCrossedRidges) {
  const glm::quat tilt = turned(31, glm::normalize(glm::vec3(1, 2, 3)));
  const auto cycled = [](int thirds) {
    return turned(120.F * static_cast<float>(thirds), glm::normalize(glm::vec3(1)));
  };
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      const Body a = cube({0, 0, 0}, tilt * turned(45, {0, 0, 1}) * cycled(i));
      const glm::quat b = tilt * turned(45, {0, 1, 0}) * cycled(j);
      expect_contact(a, cube(right_of(tilt) * (2 * root_2 - 0.05F), b), right_of(tilt), 0.05F);
      EXPECT_FALSE(collide(a, cube(right_of(tilt) * (2 * root_2 + 0.01F), b)));
    }
  }
}

TEST(Sat, TouchingCountsAtAFaceAnEdgeAndACorner) {
  expect_contact(cube({0, 0, 0}), cube({2, 0, 0}), {1, 0, 0}, 0);
  EXPECT_TRUE(collide(cube({0, 0, 0}), cube({2, -2, 0})));
  EXPECT_TRUE(collide(cube({0, 0, 0}), cube({2, -2, 2})));
  EXPECT_FALSE(collide(cube({0, 0, 0}), cube({std::nextafter(2.F, 3.F), 0, 0})));
}

TEST(Sat, AContainedBoxLeavesByTheNearestFace) {
  expect_contact({.half_extents = {10, 20, 30}}, cube({0, -15, 0}), {0, -1, 0}, 6);
}

TEST(Sat, ParallelEdgesInventNoAxis) {
  const glm::quat tilt = turned(50, glm::normalize(glm::vec3(3, -1, 2)));
  for (const float twist : {0.F, 1e-6F, 1e-4F}) {
    const glm::quat nearly = tilt * turned(twist, {0, 1, 0});
    expect_contact(cube({0, 0, 0}, tilt), cube(tilt * glm::vec3(0.5F, 1.9F, 0.5F), nearly), up_of(tilt), 0.1F);
    EXPECT_FALSE(collide(cube({0, 0, 0}, tilt), cube(tilt * glm::vec3(0.5F, 2.001F, 0.5F), nearly)));
  }
}

TEST(Sat, FlatPlatesInOnePlaneArePartedByTheirEdges) {
  const auto plate = [](float x) {
    return Body{.position = {x, 0, x}, .orientation = turned(45, {0, 1, 0}), .half_extents = {1, 0, 1}};
  };
  EXPECT_TRUE(collide(plate(0), plate(1.4F)));
  EXPECT_FALSE(collide(plate(0), plate(1.42F)));
}

TEST(Sat, AnOrientationNeedNotBeNormalised) {
  expect_contact(cube({0, 0, 0}), cube({2.3F, 0, 0}, turned(45, {0, 0, 1}) * 7.F), {1, 0, 0}, 1 + root_2 - 2.3F);
}

TEST(Sat, AFastBoxHitsAThinWallOnTheSideItCameFrom) {
  const Body wall{.half_extents = {0.01F, 50, 50}};
  Body fast = cube({90, 0, 0});
  EXPECT_FALSE(collide(wall, fast));
  fast.motion = {100, 0, 0};
  expect_contact(wall, fast, {-1, 0, 0}, 91.01F);
  EXPECT_NEAR(find_contact(wall, fast)->time, 0.0899F, 1e-6F);
}

TEST(Sat, ABoxThatRestsOnAWallCannotBeDrivenThrough) {
  Body rammer = cube({9, 0, 0});
  rammer.motion = {9.99F, 0, 0};
  expect_contact({.half_extents = {0.01F, 50, 50}}, rammer, {-1, 0, 0}, 10.01F);
}

TEST(Sat, PathsThatCrossAtDifferentTimesDoNotCollide) {
  Body a = cube({10, 0, 0});
  Body b = cube({0, 90, 0});
  a.motion = {100, 0, 0};
  b.motion = {0, 100, 0};
  EXPECT_FALSE(collide(a, b));
  b.position.y = 10;
  EXPECT_TRUE(collide(a, b));
}

}  // namespace
}  // namespace myriad::collision
