#include "game/view/scene/composer.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "game/match/match.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/stage.hpp"
#include "game/view/look/sky_file.hpp"
#include "game/view/orbit.hpp"

namespace myriad::view {
namespace {

using render::Quality;

/// A real battle with the ace in the seat, and a composer that has watched all of it.
class Watched {
 public:
  explicit Watched(const sim::Setup& setup, Quality quality = Quality::high)
      : match_(content::load_content(), {.setup = setup, .pilot = match::PilotKind::ace}) {
    match_.publish(snapshot);
    composer.emplace(snapshot, quality, meshes_);
  }

  void run(sim::Tick ticks) {
    for (sim::Tick tick = 0; tick < ticks; ++tick) {
      match_.tick();
      match_.publish(snapshot);
      composer->observe(snapshot);
    }
  }

  const render::Scene& compose() { return composer->compose(snapshot, request, statistics); }

  /// The snapshot again, later, with nothing in it but `events`.
  void show_only(std::vector<sim::Event> events, sim::Tick ticks_later) {
    snapshot.events = std::move(events);
    snapshot.tick += ticks_later;
    ++snapshot.serial;
    composer->observe(snapshot);
  }

  match::Snapshot snapshot;
  std::optional<Composer> composer;
  ViewRequest request{.viewport = {.size = {1280, 720}}, .real_seconds = 1.0F / 60};
  ViewStatistics statistics;

 private:
  match::Match match_;
  render::MeshLibrary meshes_;
};

TEST(Comfort, FlashesAndDustCanEachBeTurnedOff) {
  Watched battle({.ships = 20});
  battle.run(120);
  const std::size_t with_dust = battle.compose().glows.size();
  battle.request.speed_effects = false;
  EXPECT_LT(battle.compose().glows.size() + 10, with_dust);

  const match::Hud& hud = battle.snapshot.huds[0];
  const sim::Tick tick = battle.snapshot.tick + 1;
  battle.show_only(
      {{.kind = sim::EventKind::kill, .tick = tick, .position = to_world(hud.pose, {0, 0, -80}), .size = 6}}, 3);
  const auto glare = [](const render::Scene& scene) {
    return std::ranges::max(scene.far_glows, {}, [](const auto& glow) { return glow.colour.r; }).colour.r;
  };
  const render::Scene flashing = battle.compose();
  battle.request.flashes = false;
  const render::Scene& calm = battle.compose();
  EXPECT_GT(flashing.lights.size(), 0U);
  EXPECT_EQ(calm.lights.size(), 0U);
  EXPECT_GT(glare(flashing), 5);
  EXPECT_LT(glare(calm), glare(flashing) / 4);
  EXPECT_EQ(calm.puffs.size(), flashing.puffs.size());
}

TEST(DisplayList, TheHashFindsWhatAScanFindsEachOnce) {
  Watched battle({.ships = 1000, .rocks = 30'000});
  battle.run(600);
  const match::Snapshot& snapshot = battle.snapshot;
  Random random(3);
  DisplayList hashed;
  DisplayList scanned;
  std::size_t movers = 0;
  std::size_t rocks = 0;
  for (int look = 0; look < 60; ++look) {
    const glm::vec2 slope = render::tan_half_angle(random.between(10, 110), 16.0F / 9);
    const Sight sight{{{5000.0F * random.in_ball(), random.orientation()}, slope}, random.between(100, 6000)};
    collect_from_hash(sight, *snapshot.movers, *snapshot.stage, hashed);
    collect_by_scan(sight, *snapshot.movers, *snapshot.stage, scanned);
    ASSERT_EQ(hashed, scanned);
    movers += hashed.movers.size();
    rocks += hashed.rocks.size();
  }
  EXPECT_GT(movers, 2000U);
  EXPECT_GT(rocks, 20'000U);
}

TEST(DisplayList, HoldsEveryMoverWhoseCentreIsInThePicture) {
  Watched battle({.ships = 1000});
  battle.run(900);
  const match::Snapshot& snapshot = battle.snapshot;
  const render::Camera camera{pose_of({.distance = 3 * snapshot.stage->arena_radius}), glm::vec2{1}};
  DisplayList list;
  collect_from_hash({camera, 1}, *snapshot.movers, *snapshot.stage, list);
  ASSERT_FALSE(snapshot.missiles.empty());
  EXPECT_EQ(list.movers.size(), snapshot.ships.size() + snapshot.wrecks.size() + snapshot.missiles.size());
}

TEST(Composer, ABeltShowsThousandsOfRocksThatFadeOutBeforeTheyAreDropped) {
  Watched battle({.ships = 100, .rocks = 100'000});
  battle.run(1);
  const render::Scene& scene = battle.compose();
  EXPECT_GE(battle.statistics.rocks_in_view, 2000U);
  const float range = load_looks(content::base_layers()).belt_range;
  int at_the_edge = 0;
  for (const render::Speck& speck : scene.specks) {
    if (glm::distance(speck.position, scene.camera.pose.position) < 0.98F * range) continue;
    EXPECT_LT(speck.opacity, 0.02F);
    ++at_the_edge;
  }
  EXPECT_GT(at_the_edge, 10);
}

TEST(Composer, FromAfarEverySmallShipStillShows) {
  Watched battle({.ships = 1000}, Quality::low);
  battle.run(300);
  battle.request.free_camera = pose_of({.distance = 3 * battle.snapshot.stage->arena_radius, .pitch_degrees = 50});
  const auto small = std::ranges::count_if(battle.snapshot.ships, [](const match::ShipView& ship) {
    return !ship.gone && ship.capital == match::not_capital;
  });
  EXPECT_GE(std::ssize(battle.compose().glints), small);
}

TEST(Composer, AStormOfExplosionsIsThinnedToTheBudget) {
  Watched battle({.ships = 20}, Quality::low);
  battle.run(1);
  battle.request.free_camera = Pose{{0, 30'000, 0}};
  battle.compose();
  const std::size_t calm = battle.statistics.sprites;
  Random random(9);
  std::vector<sim::Event> kills(20'000, {.kind = sim::EventKind::kill, .tick = battle.snapshot.tick + 1, .size = 6});
  for (sim::Event& kill : kills) kill.position = glm::vec3{0, 30'000, -900} + 400.0F * random.in_ball();
  battle.show_only(kills, 1);
  battle.show_only({}, 10);
  for (int frame = 0; frame < 30; ++frame) battle.compose();
  const std::size_t budget = budget_of(Quality::low).particles;
  EXPECT_GT(battle.statistics.sprites, calm + budget / 2);
  EXPECT_LT(battle.statistics.sprites, calm + 2 * budget);
}

TEST(Composer, GoingBackInTimeDropsTrailsAndEffects) {
  Watched battle({.ships = 400});
  const match::Snapshot first = battle.snapshot;
  battle.run(900);
  battle.request.free_camera = pose_of({.distance = 1500});
  EXPECT_THAT(battle.compose().ribbons, testing::Not(testing::IsEmpty()));
  battle.snapshot = first;
  battle.composer->observe(battle.snapshot);
  EXPECT_THAT(battle.compose().ribbons, testing::IsEmpty());
  EXPECT_THAT(battle.compose().puffs, testing::IsEmpty());
}

TEST(Composer, TheOverlayCostsNothingWhileHiddenAndDrawsABoxForEachMoverInView) {
  Watched battle({.ships = 200});
  battle.run(60);
  EXPECT_THAT(battle.compose().wires, testing::IsEmpty());
  battle.request.debug.boxes = true;
  const std::size_t wires = battle.compose().wires.size();
  EXPECT_EQ(wires, battle.statistics.movers_in_view);
  EXPECT_GT(wires, 50U);
}

TEST(Skies, AllLoad) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(data_directory() / "assets" / "skies")) {
    EXPECT_FLOAT_EQ(glm::length(load_sky(content::base_layers(), entry.path().stem().string()).sun.direction), 1)
        << entry.path();
    ++count;
  }
  EXPECT_GE(count, 2);
}

}  // namespace
}  // namespace myriad::view
