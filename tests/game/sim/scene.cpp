#include "tests/game/sim/scene.hpp"

#include <algorithm>
#include <limits>

#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

constexpr Tick never = std::numeric_limits<Tick>::max();

}  // namespace

const content::Content& game_content() {
  static const auto content = content::load_content();
  return *content;
}

Scene::Scene(const Setup& setup, std::function_ref<void(content::Content&)> edit) {
  auto content = std::make_shared<content::Content>(game_content());
  for (content::Mission& mission : content->missions) {
    if (mission.name != setup.mission) continue;
    mission.rocks.count = 0;
    for (content::Fleet& fleet : mission.fleets) {
      fleet.capitals.resize(1);
      fleet.capitals[0].start = fleet.capitals[0].station = {2000, 0, 3000};
      fleet.reserves = 0;
    }
  }
  content->rules.seat.wingmen = 0;
  edit(*content);
  world = make_world(make_stage(content, setup));
  world.ships.remove_if([&](Row ship) { return is_small(world, ship) && world.ships.id(ship) != seat().ship; });
  for (Squadron& squadron : world.squadrons) {
    squadron.count = 0;
    squadron.arrival_tick = never;
  }
  for (Capital& capital : world.capitals) {
    get<Motion>(capital.ship).velocity = {};
    get<Controls>(capital.ship).throttle = -1;
    capital.beam_ready = never;
    for (const content::Turret& turret : type_of(world, capital).turrets) capital.parts[turret.part].ready = never;
  }
  world.fleets[player_side].ships = 2;
  world.fleets[enemy_side].ships = 1;
  run(0.5F);
  place_player({}, {0, 0, -1});
}

ShipId Scene::add_pilot(std::string_view type, const glm::vec3& position, const glm::vec3& forward, content::Job job) {
  const auto& types = content_of(world).ships;
  const auto id =
      static_cast<content::ShipTypeId>(std::ranges::find(types, type, &content::ShipType::name) - types.begin());
  const Side side = types.at(id).fleet == world.stage->mission->fleets[player_side].name ? player_side : enemy_side;
  const Row ship = add_ship(world, id, side, {position, facing(forward)});
  world.squadrons.push_back({.complement = 1,
                             .job = job,
                             .side = side,
                             .type = id,
                             .goal = position + forward * 1000.0F,
                             .arrival_tick = never,
                             .assault_tick = never});
  join_squadron(world, ship, static_cast<SquadronId>(world.squadrons.size() - 1));
  return world.ships.id(ship);
}

ShipId Scene::add_drone(std::string_view type, const glm::vec3& position, const glm::vec3& forward) {
  const ShipId ship = add_pilot(type, position, forward, content::Job::intercept);
  get<Controls>(ship).manual = true;
  return ship;
}

void Scene::add_wing() {
  for (std::size_t place = 1; place <= game_content().rules.seat.wingmen; ++place) {
    const Pose pose{to_world(player<Pose>(), formation_offset(place)), player<Pose>().orientation};
    join_squadron(world, add_ship(world, world.squadrons[seat().wing].type, player_side, pose), seat().wing);
  }
}

void Scene::place_player(const glm::vec3& position, const glm::vec3& forward) {
  command.aim = facing(forward);
  player<Pose>() = {position, command.aim};
  player<Motion>() = {.velocity = forward * type_of(world, *world.ships.find(seat().ship)).handling.cruise_speed};
}

void Scene::hit(ShipId ship, PartId part, float damage) {
  index_movers(world, movers);
  const Side side = opponent_of(get<Identity>(ship).side);
  const Source source{.weapon = content_of(world).ships[world.squadrons[seat().wing].type].gun,
                      .side = side,
                      .seat = side == player_side ? SeatId{0} : no_seat};
  Output output{.blows = {{.victim = *world.ships.find(ship), .part = part, .source = source, .damage = damage}}};
  Context context{world, {}, movers, output, workspace_.chunks};
  apply_damage(context);
  events.insert(events.end(), output.events.begin(), output.events.end());
}

void Scene::run(float seconds, std::function_ref<void()> watch) {
  for (Tick left = content::to_ticks(seconds); left > 0; --left) {
    step(world, std::span(&command, 1), movers, workspace_);
    events.insert(events.end(), workspace_.output.events.begin(), workspace_.output.events.end());
    command.presses = {};
    command.jump_into = {};
    command.order = {};
    watch();
  }
}

Capital& Scene::carrier(Side side) { return *std::ranges::find(world.capitals, side, &Capital::side); }

std::ptrdiff_t Scene::count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

}  // namespace myriad::sim
