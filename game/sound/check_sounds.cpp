#include "game/sound/check_sounds.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/audio/sound_file.hpp"
#include "engine/core/error.hpp"

namespace myriad::sound {
namespace {

constexpr std::uintmax_t max_megabytes = 256;
constexpr int min_rate = 8000;
constexpr int max_rate = 192'000;
constexpr std::size_t max_music_seconds = 600;

audio::SoundFile open_within_limits(const std::string& path) {
  if (std::filesystem::file_size(path) > max_megabytes << 20U) throw Error("{}: is over {} MB", path, max_megabytes);
  audio::SoundFile file(path);
  if (file.rate() < min_rate || file.rate() > max_rate) {
    throw Error("{}: has {} samples a second, but must have from {} to {}", path, file.rate(), min_rate, max_rate);
  }
  return file;
}

void check_music(const std::string& path, const std::string& first_path, bool decode) {
  audio::SoundFile file = open_within_limits(path);
  const audio::SoundFile first(first_path);
  const auto second = static_cast<std::size_t>(file.rate());
  if (file.frames() > max_music_seconds * second)
    throw Error("{}: lasts longer than the limit of {} s", path, max_music_seconds);
  audio::check_in_step(file, first);
  for (std::size_t done = 0; decode && done < file.frames(); done += second) file.read(second);
}

}  // namespace

std::vector<std::string> sound_files(const Mix& mix) {
  std::vector<std::string> files;
  for (const CueMix& cue : mix.cues) files.insert(files.end(), cue.files.begin(), cue.files.end());
  for (const LayerMix& layer : mix.music.layers) {
    if (!layer.file.empty()) files.push_back(layer.file);
  }
  return files;
}

void check_sounds(const Mix& mix, const Layers& layers, std::size_t first_layer, Faults& faults) {
  const auto is_unchecked = [&](const std::string& path) { return is_in_layers_from(layers, first_layer, path); };
  std::set<std::string> effects;
  for (const CueMix& cue : mix.cues)
    std::ranges::copy_if(cue.files, std::inserter(effects, effects.end()), is_unchecked);
  for (const std::string& path : effects) {
    faults.attempt([&] {
      open_within_limits(path);
      audio::read_samples(path);
    });
  }
  const std::vector<LayerMix>& music = mix.music.layers;
  if (std::ranges::contains(music, std::string_view(), &LayerMix::file)) return;
  for (const LayerMix& layer : music)
    faults.attempt([&] { check_music(layer.file, music.front().file, is_unchecked(layer.file)); });
}

}  // namespace myriad::sound
