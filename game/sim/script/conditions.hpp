// What a script can ask about the battle.
#pragma once

#include <functional>

#include "game/sim/world.hpp"

namespace myriad::sim {

struct Progress {
  std::uint32_t count = 0;
  std::uint32_t total = 1;

  bool complete() const { return total > 0 && count >= total; }
};

/// `beat` is the trigger's or the objective's that has the condition.
Progress progress_of(const World& world, const content::Condition& condition, const Beat& beat);

/// Those that are alive and in the battle.
void for_each_ship(const World& world, content::UnitId unit, std::function_ref<void(Row)> visit);

/// What is left of all its ships' hulls, from 0 to 1.
float health_of(const World& world, content::UnitId unit);

/// The ships that an objective is about, if any.
inline content::UnitId subject_of(const content::Objective& objective) {
  if (objective.mark != content::no_unit) return objective.mark;
  return objective.done.unit != content::no_unit ? objective.done.unit : objective.failed.unit;
}

}  // namespace myriad::sim
