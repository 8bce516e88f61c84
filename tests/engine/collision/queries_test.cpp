// Queries and edits through the hash, against a look at every body. shapes_test.cpp checks the tests of single bodies.
#include <gmock/gmock.h>

#include <map>

#include "engine/collision/contact.hpp"
#include "engine/collision/distance.hpp"
#include "engine/collision/simd.hpp"
#include "engine/collision/space.hpp"
#include "engine/core/error.hpp"
#include "tests/engine/collision/oracle.hpp"

namespace myriad::collision {
namespace {

using Ids = std::vector<BodyId>;

/// Movers and scenery of mixed sizes, shapes and layers, far from the origin, in a hash whose cell size is the
/// parameter.
class Crowd : public testing::TestWithParam<float> {
 protected:
  static constexpr float spread = 220;
  static constexpr glm::vec3 middle{-90'000, 50, 20'000};

  Crowd() : movers(placed(maker.crowd(2500, spread, 5))), scenery(placed(maker.crowd(2500, spread, 5))) {
    for (Body& body : movers) body.motion = random.in_ball() * 8.F;
    for (BodyId index = 0; index < movers.size(); ++index) {
      all[index] = movers[index];
      all[first_static_id + index] = scenery.bodies()[index];
    }
    space.set_cell_size(GetParam());
    space.step(movers, &scenery);
  }

  static std::vector<Body> placed(std::vector<Body> bodies) {
    for (Body& body : bodies) body.position += middle;
    return bodies;
  }

  glm::vec3 any_point() { return middle + random.in_cube() * (1.2F * spread); }
  float any_length() { return std::pow(10.F, random.between(0.5F, 2.8F)); }
  Filter any_filter() { return {maker.some_layers(), random.below(2500)}; }

  Ids those(const Filter& filter, std::function_ref<bool(const Body&)> test) const {
    Ids ids;
    for (const auto& [id, body] : all) {
      if ((body.layers & filter.layers) != 0 && id != filter.except && test(body)) ids.push_back(id);
    }
    return ids;
  }

  Hit first_of_all(const Segment& segment, Motion motion) const {
    Hit first;
    for (const BodyId id : those(segment.filter, [](const Body&) { return true; })) {
      if (const Hit hit = intersect(segment, all.at(id), motion, id); hit && (!first || hit.time < first.time))
        first = hit;
    }
    return first;
  }

  void expect_on_every_set(const Ids& expected, std::function_ref<void(Ids&)> query) {
    total_found += expected.size();
    for (const std::string_view set : instruction_sets()) {
      Ids found{no_body};
      with_instruction_set(set, [&] { query(found); });
      EXPECT_EQ(found, expected) << set;
    }
  }

  static bool within(const Body& body, const glm::vec3& point, float reach) {
    return glm::distance(body.position, point) <= glm::length(body.half_extents) + glm::length(body.motion) + reach;
  }

  oracle::BodyMaker maker{static_cast<std::uint64_t>(GetParam())};
  Random& random = maker.random;
  std::vector<Body> movers;
  Scenery scenery;
  std::map<BodyId, Body> all;
  Space space;
  std::size_t total_found = 0;
};

INSTANTIATE_TEST_SUITE_P(Queries, Crowd, testing::Values(0.F, 17.F));

TEST_P(Crowd, SweepsAndRaysFindTheFirstHit) {
  std::vector<Segment> segments(300);
  for (Segment& segment : segments) {
    segment = {.from = any_point(), .radius = random.chance(0.5F) ? 0 : random.between(0, 6), .filter = any_filter()};
    const float length = random.chance(0.05F) ? 1e5F : any_length();
    segment.to = segment.from + random.direction() * length;
  }
  std::vector<Hit> hits(segments.size());
  with_threads(4, [&] { space.sweep(segments, hits); });
  const auto summary = [](const Hit& hit) { return std::tuple(hit.body, hit.time, hit.part); };
  for (std::size_t index = 0; index < segments.size(); ++index) {
    EXPECT_EQ(summary(hits[index]), summary(first_of_all(segments[index], Motion::relative)));
    EXPECT_EQ(summary(space.cast_ray(segments[index])), summary(first_of_all(segments[index], Motion::frozen)));
  }
  EXPECT_GT(std::ranges::count_if(hits, &Hit::operator bool), 50);
}

TEST_P(Crowd, SpheresFindWhatTheyTouch) {
  for (int round = 0; round < 40; ++round) {
    const glm::vec3 centre = any_point();
    const float radius = any_length() / 4;
    const Filter filter = any_filter();
    const auto touches = [&](const Body& body) {
      return within(body, centre, radius) && find_gap({.position = centre}, body).distance <= radius;
    };
    expect_on_every_set(those(filter, touches), [&](Ids& found) { space.in_sphere(centre, radius, filter, found); });
  }
  EXPECT_GT(total_found, 200);
}

TEST_P(Crowd, BoxesFindWhatTheyTouch) {
  for (int round = 0; round < 40; ++round) {
    const Body box = placed({maker.box(spread, any_length() / 6)})[0];
    const Filter filter = any_filter();
    const auto touches = [&](const Body& body) {
      return within(body, box.position, glm::length(box.half_extents)) && find_contact(box, at_rest(body));
    };
    expect_on_every_set(those(filter, touches), [&](Ids& found) { space.in_box(box, filter, found); });
  }
  EXPECT_GT(total_found, 100);
}

TEST_P(Crowd, FrustumsFindWhatTheySee) {
  for (int round = 0; round < 40; ++round) {
    const Frustum frustum{{any_point(), random.orientation()}, {0.9F, 0.5F}, any_length(), random.between(0, 10)};
    const FrustumTest view(frustum);
    const Filter filter = round % 2 == 0 ? any_filter() : Filter{};
    expect_on_every_set(those(filter, [&](const Body& body) { return view.sees(body); }),
                        [&](Ids& found) { space.in_frustum(frustum, filter, found); });
  }
  EXPECT_GT(total_found, 200);
}

TEST_P(Crowd, AFrustumSeesABodyWithACornerInsideAndNoneWhollyOutsideASide) {
  const Frustum frustum{{middle, random.orientation()}, {0.9F, 0.5F}, 250};
  for (const auto& [id, body] : all) {
    bool corner_inside = false;
    glm::vec3 least_outside(INFINITY);
    for (const glm::vec3& corner : corners_of(body)) {
      const glm::vec3 p = to_local(frustum.eye, corner);
      corner_inside |=
          glm::length(p) < 249.9F && std::abs(p.x) < -0.9F * p.z - 0.1F && std::abs(p.y) < -0.5F * p.z - 0.1F;
      least_outside = glm::min(least_outside, {p.x + 0.9F * p.z, -p.y + 0.5F * p.z, -p.z - 250});
    }
    const bool out_of_range = oracle::distance({.position = middle, .half_extents = glm::vec3(0.001F)},
                                               {body.position, body.orientation, body.half_extents}) > 250.1;
    if (corner_inside || out_of_range || largest(least_outside) > 0.1F) {
      EXPECT_EQ(sees(frustum, body), corner_inside) << id;
    }
  }
}

TEST_P(Crowd, NearestGivesTheClosestInOrder) {
  for (int round = 0; round < 60; ++round) {
    const glm::vec3 point = any_point();
    const float range = round == 0 ? INFINITY : any_length();
    const Filter filter = any_filter();
    std::vector<Neighbour> room(1 + random.below(12));
    Ids expected =
        those(filter, [&](const Body& body) { return length_squared(body.position - point) <= range * range; });
    std::ranges::stable_sort(expected, {}, [&](BodyId id) { return length_squared(space.body(id).position - point); });
    expected.resize(std::min(expected.size(), room.size()));
    expect_on_every_set(expected, [&](Ids& found) {
      found.clear();
      for (const Neighbour& neighbour : space.nearest(point, range, filter, room)) found.push_back(neighbour.body);
    });
  }
  EXPECT_GT(total_found, 100);
}

TEST_P(Crowd, PairsFollowMotionsAndEditedScenery) {
  for (int edit = 0; edit < 6000; ++edit) {
    const BodyId id = first_static_id + random.below(2500);
    if (!all.contains(id)) {
      const Body body = placed(maker.crowd(1, spread, edit % 50 == 0 ? 100 : 5))[0];
      all[scenery.add(body)] = body;
    } else if (random.chance(0.3F)) {
      scenery.remove(id);
      all.erase(id);
    } else {
      all[id].position = any_point();
      scenery.move(id, {all[id].position, all[id].orientation});
    }
  }
  const std::span<const Body> some_movers = std::span(movers).first(GetParam() == 0 ? 100 : 2500);
  std::vector<Pair> expected;
  for (BodyId a = 0; a < some_movers.size(); ++a) {
    const float reach = glm::length(movers[a].half_extents) + glm::length(movers[a].motion);
    for (const auto& [b, body] : all) {
      const bool present = is_static(b) || b < some_movers.size();
      if (b > a && present && within(body, movers[a].position, reach) && find_contact(movers[a], body))
        expected.push_back({a, b});
    }
  }
  EXPECT_GT(expected.size(), 10);
  EXPECT_TRUE(std::ranges::equal(space.step(some_movers, &scenery), expected));
  EXPECT_EQ(scenery.size(), all.size() - movers.size());
}

TEST(Scenery, GrowsFromNothingAndRefusesBadEdits) {
  Scenery scenery;
  const BodyId id = scenery.add({.position = {5, 0, 0}, .half_extents = glm::vec3(1)});
  const Segment ray{.to = {10, 0, 0}};
  EXPECT_THROW(scenery.move(id, {.position = {NAN, 0, 0}}), Error);
  EXPECT_THROW(scenery.add({.half_extents = glm::vec3(-1)}), Error);
  EXPECT_FLOAT_EQ(scenery.cast_ray(ray).time, 0.4F);
  scenery.remove(id);
  EXPECT_FALSE(scenery.cast_ray(ray));
  EXPECT_THROW(scenery.remove(id), Error);
  EXPECT_THROW(scenery.remove(0), Error);
}

TEST(Scenery, AFrustumInALargeWorldFindsWhatAScanFinds) {
  oracle::BodyMaker maker(9);
  std::vector<Body> rocks(60'000);
  for (Body& rock : rocks) rock = maker.box(2000, maker.random.chance(0.1F) ? 60 : 8);
  const Scenery scenery(rocks);
  for (int round = 0; round < 12; ++round) {
    const Frustum frustum{{maker.random.in_cube() * 1500.F, maker.random.orientation()}, {0.9F, 0.5F}, 1200, 20};
    const FrustumTest view(frustum);
    Ids expected;
    for (BodyId index = 0; index < rocks.size(); ++index) {
      if (view.sees(rocks[index])) expected.push_back(first_static_id + index);
    }
    EXPECT_GT(expected.size(), 50);
    for (const std::string_view set : instruction_sets()) {
      Ids found;
      with_instruction_set(set, [&] { scenery.in_frustum(frustum, {}, found); });
      EXPECT_EQ(found, expected) << set;
    }
  }
}

TEST(Queries, RefuseNumbersThatAreNotNumbers) {
  const Scenery scenery({Body{}});
  Ids found;
  EXPECT_THROW(scenery.cast_ray({.to = {NAN, 0, 0}}), Error);
  EXPECT_THROW(scenery.cast_ray({.to = {INFINITY, 0, 0}}), Error);
  EXPECT_THROW(scenery.in_sphere({}, -1, {}, found), Error);
  EXPECT_THROW(scenery.in_frustum({.range = NAN}, {}, found), Error);
  EXPECT_THROW(scenery.in_frustum({.range = INFINITY}, {}, found), Error);
  scenery.in_sphere({}, INFINITY, {}, found);
  EXPECT_THAT(found, testing::ElementsAre(first_static_id));
}

}  // namespace
}  // namespace myriad::collision
