#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "game/content/mods.hpp"
#include "game/sim/setup.hpp"

namespace myriad::match {

/// Who takes the player's seat.
enum class PilotKind : std::uint8_t { person, idle, novice, ace };
inline constexpr std::array<std::string_view, 4> pilot_names{"person", "idle", "novice", "ace"};

struct Options {
  sim::Setup setup;
  content::ModChoice mods;
  PilotKind pilot = PilotKind::person;
  /// For the simulation's parallel loops. 0: one a core.
  int threads = 0;
  /// To simulate before anything is shown or measured. The program does that, with Match::tick.
  float skip_seconds = 0;
};

}  // namespace myriad::match
