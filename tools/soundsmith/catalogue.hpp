#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/soundsmith/dsp/sources.hpp"

namespace myriad::soundsmith {

struct Recipe {
  std::string path;  ///< Below assets/sounds.
  float quality;     ///< For the Vorbis encoder.
  std::function<Channels()> make;
};

/// Every sound file of the game. Each is made from its own seed, so one can change without the others.
std::vector<Recipe> catalogue();

}  // namespace myriad::soundsmith
