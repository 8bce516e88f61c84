// Whole steps: the cells that bodies are entered in, and the pairs that come out.
#include <gmock/gmock.h>

#include "engine/collision/census.hpp"
#include "engine/collision/simd.hpp"
#include "engine/core/error.hpp"
#include "tests/engine/collision/oracle.hpp"
#include "tools/collide/scene_kinds.hpp"
#include "tools/collide/stage.hpp"

namespace myriad::collision {

void PrintTo(const Pair& pair, std::ostream* out) { *out << pair.a << '-' << pair.b; }

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Pairs = std::vector<Pair>;

Pairs listed(std::span<const Pair> pairs) { return {pairs.begin(), pairs.end()}; }

/// Pairs within a tenth of a millimetre of touching may go either way.
void expect_brute_force(const Pairs& pairs, std::span<const Body> bodies,
                        std::function_ref<bool(BodyId, BodyId)> may_pair) {
  ASSERT_EQ(std::ranges::adjacent_find(pairs, std::greater_equal{}), pairs.end()) << "not sorted, or repeated";
  for (BodyId b = 0; b < bodies.size(); ++b) {
    for (BodyId a = 0; a < b; ++a) {
      const float reach = glm::length(bodies[a].half_extents) + glm::length(bodies[b].half_extents) + 1;
      const bool near = may_pair(a, b) && glm::distance(bodies[a].position, bodies[b].position) < reach;
      const double gap = near ? oracle::separation(bodies[a], bodies[b]) : 1;
      if (std::abs(gap) > 1e-4 && std::ranges::binary_search(pairs, Pair{a, b}) != (gap < 0)) {
        FAIL() << "bodies " << a << " and " << b << " are " << gap << " m apart";
      }
    }
  }
}

class EveryScene : public testing::TestWithParam<const char*> {};

TEST_P(EveryScene, MatchesBruteForceOnEveryInstructionSetAndCellSize) {
  const collide::Scene scene = collide::scene_kind(GetParam()).make(GetParam() == std::string("pile") ? 250 : 900, 11);
  constexpr int step = 7;
  std::vector<Body> bodies;
  for (const collide::Box& box : scene) bodies.push_back(collide::body_at(box, step));

  collide::Stage stage(scene);
  stage.pose(step);
  const Pairs pairs = stage.in_scene_order(stage.step());
  EXPECT_FALSE(pairs.empty());
  expect_brute_force(pairs, bodies, [&](BodyId a, BodyId b) { return scene[a].moves() || scene[b].moves(); });

  for (const std::string_view set : instruction_sets()) {
    for (const float cell_size : {0.F, 0.001F, 8.F, 23.7F, 1e6F}) {
      stage.space().set_cell_size(cell_size);
      with_instruction_set(set,
                           [&] { EXPECT_EQ(stage.in_scene_order(stage.step()), pairs) << set << ' ' << cell_size; });
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Step, EveryScene,
                         testing::Values("dogfight", "furball", "fleet", "belt", "parallel", "touching", "needles",
                                         "plates", "distant", "giant", "pile", "sheet", "line"),
                         [](const auto& scene) { return std::string(scene.param); });

TEST(Step, ShapesAndLayersMatchBruteForce) {
  oracle::BodyMaker maker(5);
  std::vector<Body> bodies = maker.crowd(400, 30, 3);
  for (Body& body : bodies) body.collides_with = maker.some_layers();
  const Pairs pairs = listed(Space().step(bodies));
  EXPECT_GT(pairs.size(), 20);
  expect_brute_force(pairs, bodies, [&](BodyId a, BodyId b) {
    return (bodies[a].layers & bodies[b].collides_with) != 0 && (bodies[b].layers & bodies[a].collides_with) != 0;
  });
}

TEST(Step, EveryCubeOfALatticeTouchesItsTwentySixNeighbours) {
  const collide::Scene scene = collide::scene_kind("touching").make(30 * 30 * 30, 0);
  collide::Stage stage(scene);
  stage.pose(3);
  // Along one axis, 30 cubes make 88 ordered pairs of neighbours, themselves included.
  EXPECT_EQ(stage.step().size(), (88 * 88 * 88 - 30 * 30 * 30) / 2);
}

TEST(Step, ALargeSceneGivesTheSamePairsOnAnyThreadsAfterAnyHistory) {
  const collide::Scene scene = collide::scene_kind("fleet").make(30'000, 3);
  collide::Stage stage(scene);
  stage.pose(5);
  Pairs expected;
  with_threads(1, [&] { expected = listed(stage.step()); });
  for (const int threads : {2, 8}) {
    with_threads(threads, [&] {
      stage.pose(500 * threads);
      EXPECT_NE(listed(stage.step()), expected);
      stage.pose(5);
      EXPECT_EQ(listed(stage.step()), expected);
    });
  }
}

TEST(Step, NoBodiesAndOneBodyHaveNoPairs) {
  Space space;
  const Scenery scenery({Body{}, Body{}});
  EXPECT_TRUE(space.step({}, &scenery).empty());
  const std::array one{Body{}};
  EXPECT_TRUE(space.step(one).empty());
  EXPECT_THAT(listed(space.step(one, &scenery)), ElementsAre(Pair{0, first_static_id}, Pair{0, first_static_id + 1}));
}

TEST(Step, RefusesAnUnsoundBodyAndNamesIt) {
  const std::vector<std::pair<Body, std::string>> cases{{{.position = {0, NAN, 0}}, "position"},
                                                        {{.position = {0, 0, -1.1e6F}}, "position"},
                                                        {{.orientation = {0, 0, 0, 0}}, "orientation"},
                                                        {{.orientation = {1, INFINITY, 0, 0}}, "orientation"},
                                                        {{.half_extents = {-1, 1, 1}}, "half extent"},
                                                        {{.half_extents = {1, 1, INFINITY}}, "half extent"},
                                                        {{.motion = {NAN, 0, 0}}, "motion"}};
  for (const std::string_view set : instruction_sets()) {
    for (const auto& [body, cause] : cases) {
      std::vector<Body> bodies(19);
      bodies[17] = body;
      EXPECT_THAT([&] { with_instruction_set(set, [&] { Space().step(bodies); }); },
                  ThrowsMessage<Error>(testing::AllOf(HasSubstr("body 17"), HasSubstr(cause))));
    }
  }
  EXPECT_THROW(Space().set_cell_size(-1), Error);
  EXPECT_THROW(Space().set_cell_size(NAN), Error);
}

TEST(Cells, ABodyIsEnteredInEveryCellBetweenItsEightCorners) {
  oracle::BodyMaker maker(6);
  const std::vector<Body> bodies = maker.crowd(300, 100, 4);
  for (const std::string_view set : instruction_sets()) {
    Space space;
    space.set_cell_size(10);
    with_instruction_set(set, [&] { space.step(bodies); });
    for (BodyId id = 0; id < bodies.size(); ++id) {
      const std::vector<Cell> cells = cells_of(space, id);
      ASSERT_THAT(cells.size(), testing::AnyOf(1, 2, 4, 8));
      Range corners{glm::ivec3(INT_MAX), glm::ivec3(INT_MIN)};
      for (const glm::vec3& corner : corners_of(bodies[id])) {
        const glm::ivec3 key = glm::floor(corner / cells[0].size);
        corners = {glm::min(corners.low, key), glm::max(corners.high, key)};
      }
      const auto level = std::ranges::find(space.hash().levels(), cells[0].size,
                                           [](const Level& each) { return each.grid.cell_size(); });
      for_each_cell(corners, [&](const glm::ivec3& key) {
        const auto [begin, size] = level->table.bucket(key_of(key));
        const auto is_entry = [&](const Occupant& occupant) {
          return occupant.member.body() == id && occupant.cell == key_of(key);
        };
        EXPECT_EQ(std::ranges::count_if(std::span(level->table.occupants() + begin, size), is_entry), 1) << set;
      });
    }
  }
}

// None of the bar's corners is near the cube: they are in cells (-1, -1) and (0, 0), and the cube is in (0, -1).
TEST(Cells, TheCellsOfTheCornersAloneWouldMissACollision) {
  const std::array bodies{Body{.position = {2, -2, 5},
                               .orientation = glm::angleAxis(glm::radians(45.F), glm::vec3(0, 0, 1)),
                               .half_extents = {6, 0.1F, 0.1F}},
                          Body{.position = {2, -2, 5}, .half_extents = glm::vec3(0.5F)}};
  Space space;
  space.set_cell_size(10);
  EXPECT_THAT(listed(space.step(bodies)), ElementsAre(Pair{0, 1}));
  const glm::ivec3 shared = cells_of(space, 1).at(0).key;
  EXPECT_EQ(shared, glm::ivec3(0, -1, 0));
  for (const glm::vec3& corner : corners_of(bodies[0])) EXPECT_NE(glm::ivec3(glm::floor(corner / 10.F)), shared);
  EXPECT_THAT(cellmates_of(space, 1), ElementsAre(0));
}

TEST(Cells, APairThatSharesEightCellsIsTestedOnce) {
  const std::vector<Body> bodies(2, {.position = {-10, -20, 0}, .half_extents = glm::vec3(1)});
  Space space;
  space.set_cell_size(10);
  space.step(bodies);
  EXPECT_EQ(space.counts().sat_tests, 1);
  EXPECT_EQ(space.counts().collisions, 1);
  EXPECT_THAT(occupied_cells(space),
              testing::AllOf(testing::SizeIs(8), testing::Each(testing::Field(&Cell::occupants, 2))));
}

TEST(Cells, CellsThatShareAKeyGiveNoPair) {
  const glm::vec3 alias = glm::vec3(key_period, -1, 0) * 10.F;
  ASSERT_EQ(key_of({key_period, -1, 0}), key_of({0, 0, 0}));
  const std::array bodies{Body{.position = glm::vec3(5), .half_extents = glm::vec3(1)},
                          Body{.position = alias + 5.F, .half_extents = glm::vec3(1)}};
  Space space;
  space.set_cell_size(10);
  EXPECT_TRUE(space.step(bodies).empty());
  EXPECT_EQ(occupied_cells(space).size(), 2);
}

TEST(Cells, TheChosenSizeKeepsCandidatesInProportionToBodies) {
  for (const char* name : {"dogfight", "furball", "fleet", "distant", "giant", "sheet", "line"}) {
    const collide::Scene scene = collide::scene_kind(name).make(20'000, 8);
    collide::Stage stage(scene);
    stage.pose(0);
    stage.step();
    EXPECT_LT(stage.space().counts().candidate_pairs, 80 * scene.size()) << name;
  }
}

}  // namespace
}  // namespace myriad::collision
