#pragma once

#include <string>

#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

/// The bytes of an Ogg Vorbis file. `quality` is from 0 to 1.
/// libsndfile would stamp each file with a random serial number; these are the same on every run.
std::string encode_vorbis(const Channels& sound, float quality);

}  // namespace myriad::soundsmith
