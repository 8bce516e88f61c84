#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "game/match/timeline.hpp"
#include "game/sim/command.hpp"
#include "game/sim/event.hpp"
#include "game/sim/world.hpp"

namespace myriad::match {

/// A battle so far, as the player's commands and copies of the World. Any tick is a copy plus some commands.
/// Its memory is bounded: the copies thin out as the battle goes on, and after an hour the start is forgotten.
class History {
 public:
  static constexpr std::size_t default_budget_bytes = std::size_t{128} << 20U;

  /// Two copies are kept even if they are over the budget.
  explicit History(const sim::World& first, std::size_t budget_bytes = default_budget_bytes);

  /// Adds the tick after the end, which `command` has just made of `world`.
  void record(const sim::World& world, const sim::Command& command, std::span<const sim::Event> events);

  /// Forgets all that comes after `tick`, and marks the run as rewound.
  void cut(sim::Tick tick);

  /// Forgets everything but whether the run was rewound.
  void begin_again(const sim::World& first);

  /// The one that leads on from `tick`, which must be before the end.
  const sim::Command& command_after(sim::Tick tick) const { return commands_[tick - timeline_.start]; }
  /// The latest that is not after `tick`, which must not be before the start.
  const sim::World& copy_before(sim::Tick tick) const;

  const Timeline& timeline() const { return timeline_; }
  std::size_t copy_bytes() const;

 private:
  void keep_copy(const sim::World& world);
  void forget_the_start();

  std::size_t budget_bytes_;
  /// Between copies.
  sim::Tick interval_;
  std::vector<sim::World> copies_;
  std::deque<sim::Command> commands_;
  Timeline timeline_;
};

}  // namespace myriad::match
