#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace myriad::audio {

struct Samples {
  int channels = 1;
  int rate = 0;
  std::vector<float> values;  ///< The channels in turn.
};

/// A mono or stereo file in any format that libsndfile reads. Failures throw an Error that names the file.
class SoundFile {
 public:
  explicit SoundFile(const std::string& path);
  SoundFile(SoundFile&&) noexcept;
  ~SoundFile();

  std::size_t frames() const;
  int rate() const;
  const std::string& path() const;

  /// The next `count` frames, going on from the start after the last.
  Samples read(std::size_t count);

 private:
  struct Decoder;
  std::unique_ptr<Decoder> decoder_;
};

/// Throws an Error unless the two can be played together, sample for sample.
void check_in_step(const SoundFile& file, const SoundFile& other);

/// The whole of a file, which may last a minute at most.
Samples read_samples(const std::string& path);

}  // namespace myriad::audio
