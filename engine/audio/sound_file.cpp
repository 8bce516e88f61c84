#include "engine/audio/sound_file.hpp"

#include <algorithm>
#include <cmath>
#include <sndfile.hh>

#include "engine/core/error.hpp"

namespace myriad::audio {

struct SoundFile::Decoder {
  std::string path;
  SndfileHandle file;
};

SoundFile::SoundFile(const std::string& path) : decoder_(new Decoder{path, SndfileHandle(path)}) {
  SndfileHandle& file = decoder_->file;
  if (file.rawHandle() == nullptr) throw Error("{}: {}", path, file.strError());
  if (file.channels() > 2) throw Error("{}: has {} channels, and the limit is 2", path, file.channels());
  if (file.frames() <= 0 || file.frames() == SF_COUNT_MAX) throw Error("{}: is empty or cut short", path);
}

SoundFile::SoundFile(SoundFile&&) noexcept = default;
SoundFile::~SoundFile() = default;

std::size_t SoundFile::frames() const { return static_cast<std::size_t>(decoder_->file.frames()); }
int SoundFile::rate() const { return decoder_->file.samplerate(); }

const std::string& SoundFile::path() const { return decoder_->path; }

Samples SoundFile::read(std::size_t count) {
  SndfileHandle& file = decoder_->file;
  Samples samples{file.channels(), rate(), std::vector<float>(count * static_cast<std::size_t>(file.channels()))};
  const auto wanted = static_cast<sf_count_t>(samples.values.size());
  for (sf_count_t done = file.read(samples.values.data(), wanted); done < wanted;) {
    file.seek(0, SEEK_SET);
    const sf_count_t more = file.read(samples.values.data() + done, wanted - done);
    if (more <= 0) throw Error("{}: cannot be decoded", decoder_->path);
    done += more;
  }
  // One such sample would silence the limiter, and so the game, for good.
  if (!std::ranges::all_of(samples.values, [](float value) { return std::isfinite(value); })) {
    throw Error("{}: has a sample that is not a number", decoder_->path);
  }
  return samples;
}

void check_in_step(const SoundFile& file, const SoundFile& other) {
  if (file.frames() != other.frames() || file.rate() != other.rate()) {
    throw Error("{}: must have the same length and sample rate as {}", file.path(), other.path());
  }
}

Samples read_samples(const std::string& path) {
  constexpr std::size_t max_seconds = 60;
  SoundFile file(path);
  if (file.frames() > max_seconds * static_cast<std::size_t>(file.rate())) {
    throw Error("{}: lasts longer than the limit of {} s", path, max_seconds);
  }
  return file.read(file.frames());
}

}  // namespace myriad::audio
