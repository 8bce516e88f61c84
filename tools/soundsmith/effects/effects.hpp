#pragma once

#include <vector>

#include "tools/soundsmith/dsp/sources.hpp"

namespace myriad::soundsmith {

struct Effect {
  const char* name;
  int variants;
  Channels (*make)(Dice);
};

std::vector<Effect> weapons();
std::vector<Effect> impacts();
std::vector<Effect> cockpit();
std::vector<Effect> loops();

}  // namespace myriad::soundsmith
