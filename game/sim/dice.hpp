#pragma once

#include <cstdint>

#include "engine/core/random.hpp"
#include "game/sim/stage.hpp"

namespace myriad::sim {

/// What the dice are for, so that no two decisions share their numbers.
enum class Roll : std::uint8_t {
  rocks,
  deployment,
  squadron,
  pilot,
  temper,
  burst,
  shot,
  turret,
  beam,
  blast,
  flare,
  spawn,
  wave,
  offer,
  pickup,
  respawn,
  salvo
};

/// Random numbers that depend on nothing but the seed and the arguments, so that there is no state to share or save.
inline Random dice(const Stage& stage, Roll roll, Tick tick = 0, std::uint32_t subject = 0) {
  return Random(stage.setup.seed, (std::uint64_t{tick} << 8U) | static_cast<std::uint8_t>(roll), subject);
}

}  // namespace myriad::sim
