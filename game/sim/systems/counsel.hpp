// What a seat should go for next.
#pragma once

#include "game/sim/context.hpp"

namespace myriad::sim {

struct Counsel {
  Advice advice = Advice::none;
  Target objective;
  /// With Advice::mission, an index into Script::objectives.
  std::uint16_t goal = 0;
};

Counsel counsel_for(const Context& context, const Seat& seat, Row ship);

}  // namespace myriad::sim
