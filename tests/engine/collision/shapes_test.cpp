// Hulls and compounds, two bodies at a time, against the oracle.
#include <gmock/gmock.h>

#include "engine/collision/contact.hpp"
#include "engine/collision/distance.hpp"
#include "engine/collision/segment.hpp"
#include "engine/core/error.hpp"
#include "tests/engine/collision/oracle.hpp"

namespace myriad::collision {
namespace {

using oracle::BodyMaker;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr double tolerance = 1e-4;

Body any_body(BodyMaker& maker, float spread) {
  return maker.random.chance(0.7F) ? maker.compound(spread, 2) : maker.box(spread, 2);
}

oracle::Polytope part_of(const Body& body, PartId part) {
  const std::vector<oracle::Polytope> pieces = oracle::polytopes_of(body);
  return *std::ranges::find(pieces, part, &oracle::Polytope::part);
}

TEST(Hull, ABoxHasSixFacesAndTwelveEdges) {
  const Hull hull = Hull::box({1, 2, 30}, {{5, 6, 7}, glm::normalize(glm::quat(1, 2, 3, 4))});
  EXPECT_EQ(hull.faces().size(), 6);
  EXPECT_EQ(hull.edges().size(), 12);
}

TEST(Hull, RefusesMeshesThatAreNotSolidAndConvex) {
  const auto making = [](std::vector<glm::vec3> vertices, std::vector<std::uint32_t> triangles) {
    return [vertices = std::move(vertices), triangles = std::move(triangles)] { const Hull hull(vertices, triangles); };
  };
  const std::vector<glm::vec3> corner{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0.2F, 0.2F, 0.2F}};
  const std::vector<std::uint32_t> closed{0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3};
  EXPECT_NO_THROW(making(corner, closed)());
  EXPECT_THAT(making(corner, {0, 1, 2, 0, 1, 3, 0, 2, 3}), ThrowsMessage<Error>(HasSubstr("not closed")));
  EXPECT_THAT(making(corner, {0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 4, 2, 3, 4, 3, 1, 4}),
              ThrowsMessage<Error>(HasSubstr("not convex")));
  EXPECT_THAT(making({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}, closed), ThrowsMessage<Error>(HasSubstr("flat")));
  EXPECT_THAT(making(corner, {0, 1, 9}), ThrowsMessage<Error>(HasSubstr("indices")));
  EXPECT_THAT(making({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, NAN}}, closed),
              ThrowsMessage<Error>(HasSubstr("vertex")));
  EXPECT_THROW(Shape({}), Error);
}

TEST(Contact, NamesTheDeepestPartsAndPushesThemExactlyApart) {
  BodyMaker maker(1);
  int contacts = 0;
  for (int round = 0; round < 600; ++round) {
    const Body a = any_body(maker, 1.6F);
    Body b = any_body(maker, 1.6F);
    const double separation = oracle::separation(a, b);
    const std::optional<Contact> contact = find_contact(a, b);
    ASSERT_EQ(are_touching(a, b), contact.has_value());
    ASSERT_EQ(contact.has_value(), separation <= 0) << round;
    if (!contact) continue;
    ++contacts;
    EXPECT_NEAR(contact->depth, -separation, tolerance);
    b.position += contact->normal * contact->depth;
    EXPECT_NEAR(oracle::separation(part_of(a, contact->part_a), part_of(b, contact->part_b)), 0, tolerance);
  }
  EXPECT_THAT(contacts, testing::AllOf(testing::Gt(100), testing::Lt(500)));
}

TEST(Contact, FindsTheMomentThatMovingBodiesFirstTouch) {
  BodyMaker maker(2);
  int met_on_the_way = 0;
  for (int round = 0; round < 120; ++round) {
    Body a = any_body(maker, 1.5F);
    Body b = any_body(maker, 1.5F);
    for (Body* body : {&a, &b}) {
      body->motion = maker.random.direction() * 10.F;
      body->position += body->motion * 0.5F;
    }
    const std::optional<Contact> contact = find_contact(a, b);
    if (contact && contact->time == 0) continue;
    const double clear_until = contact ? contact->time : 1;
    for (int sample = 0; sample < 12; ++sample)
      ASSERT_GT(oracle::separation(a, b, clear_until * sample / 12), 0) << round;
    if (!contact) continue;
    ++met_on_the_way;
    EXPECT_NEAR(oracle::separation(a, b, contact->time), 0, tolerance);
  }
  EXPECT_GT(met_on_the_way, 30);
}

TEST(Distance, MatchesBruteForceAndJoinsTheTwoSurfaces) {
  BodyMaker maker(3);
  int apart = 0;
  for (int round = 0; round < 400; ++round) {
    const Body a = round % 4 == 0 ? maker.box(3, 0) : any_body(maker, 3);
    const Body b = any_body(maker, 3);
    const Gap gap = find_gap(a, b);
    ASSERT_NEAR(gap.distance, oracle::distance(a, b), tolerance) << round;
    if (gap.distance == 0) continue;
    ++apart;
    EXPECT_NEAR(glm::distance(gap.point_a, gap.point_b), gap.distance, tolerance);
    EXPECT_NEAR(oracle::separation(oracle::polytopes_of({.position = gap.point_b})[0], part_of(b, gap.part_b)), 0,
                tolerance);
  }
  EXPECT_THAT(apart, testing::AllOf(testing::Gt(200), testing::Lt(390)));
}

TEST(Distance, BetweenParallelFacesAndFromInside) {
  const Body box{.half_extents = {1, 2, 3}};
  EXPECT_FLOAT_EQ(find_gap(box, {.position = {5, 0, 0}, .half_extents = {1, 2, 3}}).distance, 3);
  EXPECT_FLOAT_EQ(find_gap(box, {.position = {4, 6, 0}}).distance, 5);
  EXPECT_EQ(find_gap(box, {}).distance, 0);
  EXPECT_EQ(find_gap(box, box).distance, 0);
  // These lie on lines and planes through the corners.
  for (int step = -9; step <= 9; ++step) {
    const glm::vec3 inside = glm::vec3(1, 2, step % 3) * (0.1F * static_cast<float>(step));
    EXPECT_EQ(find_gap({.position = inside}, box).distance, 0);
  }
}

TEST(Segment, HitsWhereItFirstCrossesATriangle) {
  BodyMaker maker(4);
  int hits = 0;
  for (int round = 0; round < 1500; ++round) {
    Body body = any_body(maker, 0.5F);
    body.motion = maker.random.in_cube();
    const Segment segment{.from = maker.random.direction() * 9.F, .to = maker.random.in_cube() * 2.F};
    const Motion motion = round % 2 == 0 ? Motion::frozen : Motion::relative;
    const glm::vec3 from = motion == Motion::frozen ? segment.from : segment.from + body.motion;
    const std::optional<oracle::Crossing> crossing = oracle::first_crossing(from, segment.to, body);
    const Hit hit = intersect(segment, body, motion);
    ASSERT_EQ(static_cast<bool>(hit), crossing.has_value()) << round;
    if (!hit) continue;
    ++hits;
    EXPECT_NEAR(hit.time, crossing->time, tolerance);
    EXPECT_LT(glm::distance(oracle::Point(hit.normal), crossing->normal), tolerance);
    EXPECT_EQ(hit.part, crossing->part);
  }
  EXPECT_GT(hits, 200);
}

TEST(Segment, ARadiusThickensItAndAStartInsideHitsAtOnce) {
  const Body box{.half_extents = glm::vec3(1)};
  EXPECT_FALSE(intersect({.from = {-5, 1.4F, 0}, .to = {5, 1.4F, 0}}, box, Motion::frozen));
  EXPECT_FLOAT_EQ(intersect({.from = {-5, 1.4F, 0}, .to = {5, 1.4F, 0}, .radius = 0.5F}, box, Motion::frozen).time,
                  0.35F);
  const Hit inside = intersect({.from = {0, 0, 0}, .to = {0, 0, 0}}, box, Motion::frozen);
  EXPECT_TRUE(inside);
  EXPECT_EQ(inside.time, 0);
}

}  // namespace
}  // namespace myriad::collision
