#pragma once

#include <cstdint>
#include <vector>

#include "game/sim/ids.hpp"

namespace myriad::match {

/// A part is a carrier's generator, hangar or reactor.
enum class MarkKind : std::uint8_t { own_kill, own_death, part, capital };

struct Mark {
  sim::Tick tick = 0;
  MarkKind kind = MarkKind::own_kill;
  /// Of what was destroyed.
  sim::Side side = sim::player_side;
};

/// The stretch of a battle that can be gone back to.
struct Timeline {
  sim::Tick start = 0;
  sim::Tick end = 0;
  /// The player has taken the controls again at an earlier moment, so the run earns no high score.
  bool rewound = false;
  /// In order.
  std::vector<Mark> marks;
};

}  // namespace myriad::match
