// All that the view, the HUD and the sound know of a battle. It stays as it is while later ticks run.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/entity/directory.hpp"
#include "game/content/content.hpp"
#include "game/match/hud.hpp"
#include "game/match/timeline.hpp"
#include "game/sim/event.hpp"
#include "game/sim/profile.hpp"

namespace myriad::sim {
struct Movers;
struct Stage;
}  // namespace myriad::sim

namespace myriad::match {

inline constexpr std::uint16_t not_capital = 0xffff;

struct ShipView {
  Pose pose;
  /// A tick earlier.
  Pose previous;
  glm::vec3 velocity{0};
  sim::ShipId id;
  /// From 0 to 1.
  float shield = 0;
  float hull = 0;
  /// The drives' output: about 0.5 when cruising, 1 at full speed or boosting, 0 when drifting or dying.
  float throttle = 0;
  /// Seconds since it arrived or was launched.
  float age = 0;
  content::ShipTypeId type = 0;
  /// An index into Snapshot::capitals.
  std::uint16_t capital = not_capital;
  sim::Side side = sim::player_side;
  sim::SeatId seat = sim::no_seat;
  bool boosting = false;
  /// It blew up in this tick, and is not to be drawn. It is listed so that rows match the movers' bodies.
  bool gone = false;
};

struct PartView {
  /// From 0 to 1.
  float health = 1;
  /// Where a turret points, in the world's frame.
  glm::vec3 aim{0};
};

struct CapitalView {
  /// An index into Snapshot::ships.
  entity::Row row = 0;
  content::PartSet destroyed = 0;
  /// The parts that others still protect.
  content::PartSet invulnerable = 0;
  /// It has a shield generator left.
  bool shielded = false;
  /// 0 while it lives, and then rising to 1, when it breaks up.
  float dying = 0;
  /// As in ShipType::parts.
  std::array<PartView, content::max_parts> parts{};
};

/// Draw, wrecked, each part whose Part::section is `section`.
struct WreckView {
  /// Of the model's origin.
  Pose pose;
  Pose previous;
  content::ShipTypeId type = 0;
  content::PartId section = 0;
  float age = 0;
};

struct BoltView {
  /// Its tip.
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  content::WeaponId weapon = 0;
  sim::Side side = sim::player_side;
  sim::SeatId seat = sim::no_seat;
  /// In seconds: a young bolt's tail must not reach behind its muzzle.
  float age = 0;
};

/// A missile or a torpedo. It points along its velocity.
struct MissileView {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  sim::MissileId id;
  content::WeaponId weapon = 0;
  sim::Side side = sim::player_side;
  /// It ended in this tick, and is not to be drawn.
  bool gone = false;
};

struct FlareView {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  /// From 0 to 1 over its life.
  float progress = 0;
};

struct BeamView {
  glm::vec3 from{0};
  glm::vec3 to{0};
  content::WeaponId weapon = 0;
  sim::Side side = sim::player_side;
  /// From 0 to 1 over its life.
  float progress = 0;
};

struct SquadronView {
  sim::SquadronId id = sim::no_squadron;
  /// An index into Snapshot::ships.
  entity::Row leader = 0;
  std::uint32_t ships = 0;
  content::Job job = content::Job::intercept;
  sim::Side side = sim::player_side;
  /// What it was sent at, if anything.
  sim::Target ordered_at;
  /// Where it is going.
  glm::vec3 goal{0};
};

/// The player's run at one tick.
struct RunSummary {
  std::optional<Outcome> outcome;
  sim::Record record;
  content::ShipTypeId ship_type = 0;
  /// Until the battle was decided, if it has been.
  sim::Tick ticks = 0;
  std::uint32_t waves_cleared = 0;
};

struct Snapshot {
  /// Include game/sim/stage.hpp for the rocks and the arena. It keeps the content and the mission alive.
  std::shared_ptr<const sim::Stage> stage;
  const content::Content* content = nullptr;
  /// As it is fought, with the setup's sky and sides.
  const content::Mission* mission = nullptr;
  /// The last tick's own spatial hash, frozen (game/sim/movers.hpp). Its bodies are `ships`, `wrecks` and `missiles`,
  /// in that order, and its queries see the rocks too.
  std::shared_ptr<const sim::Movers> movers;

  /// Differs from one snapshot to the next, even if no tick ran between them.
  std::uint64_t serial = 0;
  sim::Tick tick = 0;
  /// Where to draw, from 0 at the previous tick to 1 at this one.
  float blend = 1;
  /// Game seconds to a real second: below 1 in focus.
  float time_scale = 1;

  std::vector<ShipView> ships;
  entity::Directory<sim::ShipTag> ship_rows;
  std::vector<CapitalView> capitals;
  std::vector<WreckView> wrecks;
  std::vector<BoltView> bolts;
  std::vector<MissileView> missiles;
  std::vector<FlareView> flares;
  std::vector<BeamView> beams;
  /// Those with a ship in flight.
  std::vector<SquadronView> squadrons;
  /// Of all ticks since the snapshot before, in order.
  std::vector<sim::Event> events;

  /// By seat. The player's is the first.
  std::vector<Hud> huds;
  /// By side.
  std::array<sim::Strength, 2> fleets;
  sim::Tally tally;
  /// Ticks may go on after the battle is decided, as a backdrop.
  sim::Winner winner = sim::Winner::none;
  sim::Tick end_tick = 0;
  /// Set when there is a winner.
  std::optional<Outcome> outcome;
  Timeline timeline;
  /// At the end of the timeline, whichever tick this snapshot shows.
  RunSummary run;
  /// Of the last tick.
  sim::Profile profile;
};

/// Null if the ship is gone.
inline const ShipView* find_ship(const Snapshot& snapshot, sim::ShipId id) {
  const auto row = snapshot.ship_rows.find(id);
  return row && !snapshot.ships[*row].gone ? &snapshot.ships[*row] : nullptr;
}

inline Pose blended(const Pose& previous, const Pose& pose, float blend) {
  return {glm::mix(previous.position, pose.position, blend),
          glm::normalize(previous.orientation * (1 - blend) + pose.orientation * blend)};
}

/// Where a bolt, a missile or a marker is at `blend`.
inline glm::vec3 blended(const glm::vec3& position, const glm::vec3& velocity, float blend) {
  return position - velocity * ((1 - blend) * sim::tick_seconds);
}

}  // namespace myriad::match
