#include "engine/audio/objects.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <span>

namespace myriad::audio {

Buffer::Buffer() : name_(alGenBuffers, alDeleteBuffers) {}

void Buffer::fill(const Samples& samples) {
  alBufferData(name(), samples.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, samples.values.data(),
               static_cast<ALsizei>(std::span(samples.values).size_bytes()), samples.rate);
}

Source::Source() : name_(alGenSources, alDeleteSources), filter_(alGenFilters, alDeleteFilters) {
  constexpr float max_gain = 16;
  alFilteri(filter_.get(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alSourcef(name(), AL_MAX_GAIN, max_gain);
}

bool Source::playing() const {
  ALint state = 0;
  alGetSourcei(name(), AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

void Source::set_gain(float gain, float treble) {
  // At exactly 1 OpenAL takes the filter out of the path, and putting it back clicks.
  constexpr float most_treble = 0.999F;
  constexpr float least_treble = 0.01F;
  alSourcef(name(), AL_GAIN, gain);
  alFilterf(filter_.get(), AL_LOWPASS_GAINHF, std::clamp(treble, least_treble, most_treble));
  alSourcei(name(), AL_DIRECT_FILTER, static_cast<ALint>(filter_.get()));
}

void Source::set_spatialized(bool is_spatialized) {
  // Direct channels keep HRTF from filtering a stereo mix. Without HRTF the output may be mono, where OpenAL would
  // drop both channels, and ordinary panning keeps left and right apart anyway.
  ALCint has_hrtf = ALC_FALSE;
  alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), ALC_HRTF_SOFT, 1, &has_hrtf);
  alSourcei(name(), AL_DIRECT_CHANNELS_SOFT, !is_spatialized && has_hrtf == ALC_TRUE ? AL_TRUE : AL_FALSE);
  alSourcei(name(), AL_SOURCE_RELATIVE, is_spatialized ? AL_FALSE : AL_TRUE);
  alSourcei(name(), AL_SOURCE_SPATIALIZE_SOFT, is_spatialized ? AL_TRUE : AL_FALSE);
}

void Source::clear() {
  alSourceStop(name());
  alSourcei(name(), AL_BUFFER, 0);
}

}  // namespace myriad::audio
