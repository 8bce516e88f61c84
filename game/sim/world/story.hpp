// How far a mission's script, or its waves, have got. In a plain fleet battle all the lists are empty.
#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "game/content/survival.hpp"
#include "game/sim/figures.hpp"

namespace myriad::sim {

MYRIAD_BEGIN_PACKED

/// A trigger or an objective.
struct Beat {
  Status status = Status::dormant;
  std::array<std::uint8_t, 3> padding{};
  /// When the status last changed.
  Tick since = 0;
  /// Story::deeds when it opened.
  std::array<std::uint32_t, content::deed_names.size()> deeds{};
};

struct Muster {
  /// Including those that are about to jump in.
  std::uint32_t spawned = 0;
  std::uint32_t lost = 0;
};

struct Pickup {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  Tick expiry = 0;
  content::PickupKind kind = content::PickupKind::repair;
  std::array<std::uint8_t, 3> padding{};
};

enum class WavePhase : std::uint8_t { rest, fight, choice };

struct Wave {
  /// In a rest or a choice, the one to come.
  std::uint32_t number = 1;
  /// When the phase began.
  Tick since = 0;
  WavePhase phase = WavePhase::rest;
  /// The first `offered` are indices into Survival::upgrades.
  std::array<std::uint8_t, content::upgrades_on_offer> offer{};
  std::uint32_t offered = 0;
  /// How often each upgrade has been taken.
  std::array<std::uint8_t, content::max_upgrades> taken{};
};

/// Why the battle was decided.
enum class Cause : std::uint16_t { carriers, last_ship, withdrawal, lives, trigger, objective, unwinnable };
inline constexpr std::uint16_t no_objective = 0xffff;

struct Ending {
  Cause cause = Cause::carriers;
  /// Of the trigger or the objective. With Cause::unwinnable it may be no_objective.
  std::uint16_t index = 0;
};

MYRIAD_END_PACKED

struct Story {
  /// By BeatId, and by UnitId.
  std::vector<Beat> beats;
  std::vector<Muster> units;
  /// By Deed. Boosting and drifting count in ticks.
  std::array<std::uint32_t, content::deed_names.size()> deeds{};
  /// Indices into Script::radio. The first has been on the air since `radio_tick`.
  std::vector<std::uint16_t> radio;
  Tick radio_tick = 0;
  /// 0 before the first.
  Tick checkpoint_tick = 0;
  /// When the last squadron that has been sent for jumps in.
  Tick last_arrival = 0;
  Wave wave;
  std::vector<Pickup> pickups;
  Ending ending;

  auto fields(this const auto& self) {
    const auto& [... members] = self;
    return std::tie(members...);
  }
};

}  // namespace myriad::sim
