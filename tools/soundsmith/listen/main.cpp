
#include <nlohmann/json.hpp>
#include <sndfile.hh>

#include <print>

#include "engine/audio/device.hpp"
#include "engine/core/command_line.hpp"
#include "engine/core/error.hpp"
#include "engine/core/timing.hpp"
#include "game/match/flags.hpp"
#include "game/match/match.hpp"
#include "game/sound/soundscape.hpp"

namespace myriad::soundsmith {
namespace {

constexpr float max_recording_seconds = 3600;
/// About where the chase camera is.
constexpr glm::vec3 behind_the_ship{0, 5, 20};

struct Request {
  match::Options battle{.pilot = match::PilotKind::ace};
  sound::Settings settings;
  float seconds = 30;
  std::string file;
};

nlohmann::ordered_json record(const Request& request) {
  SndfileHandle file(request.file, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2, audio::Device::sample_rate);
  if (file.rawHandle() == nullptr) throw Error("{}: {}", request.file, file.strError());

  match::Match match(content::load_content(), request.battle);
  while (match.ticks() < content::to_ticks(request.battle.skip_seconds)) match.tick();

  const auto device = audio::Device::loopback();
  sound::Soundscape soundscape(content::base_layers(), *device);
  match::Snapshot snapshot;
  std::vector<float> samples(std::size_t{2} * audio::Device::sample_rate / sim::ticks_per_second);
  std::vector<double> update_ms;
  std::vector<double> mix_ms;
  double peak = 0;
  double energy = 0;
  while (update_ms.size() < content::to_ticks(request.seconds)) {
    match.tick();
    match.publish(snapshot);
    const match::Hud& hud = snapshot.huds.front();
    Stopwatch stopwatch;
    soundscape.update({.snapshot = &snapshot,
                       .listener = {to_world(hud.pose, behind_the_ship), hud.pose.orientation},
                       .listener_velocity = hud.velocity,
                       .seconds = sim::tick_seconds,
                       .settings = request.settings});
    update_ms.push_back(stopwatch.lap_ms());
    device->render(samples);
    mix_ms.push_back(stopwatch.lap_ms());
    if (file.write(samples.data(), std::ssize(samples)) != std::ssize(samples)) {
      throw Error("{}: {}", request.file, file.strError());
    }
    for (const double sample : samples) {
      peak = std::max(peak, std::abs(sample));
      energy += sample * sample;
    }
  }
  return {{"peak_db", 20 * std::log10(peak)},
          {"rms_db", 10 * std::log10(energy / static_cast<double>(samples.size() * mix_ms.size()))},
          {"update_ms_median", percentile(update_ms, 0.5)},

          {"mix_ms_median", percentile(mix_ms, 0.5)}};
}

int run(int argc, const char* const* argv) {
  CLI::App app("Records a battle's sound without a window or a sound device, and prints its levels and cost.",
               "myriad-listen");
  Request request;
  app.add_option("file", request.file, "The WAV file to write")->required();
  match::add_battle_flags(app, request.battle);
  app.add_option("--seconds", request.seconds, "How long to record")
      ->check(match::number_between(1, max_recording_seconds))
      ->capture_default_str();
  app.add_option("--effects", request.settings.effects, "Volume")->check(match::number_between(0, 1));
  app.add_option("--music", request.settings.music, "Volume")->check(match::number_between(0, 1));
  app.add_option("--interface", request.settings.interface, "Volume")->check(match::number_between(0, 1));
  app.add_flag("--hrtf", request.settings.hrtf, "Binaural sound for headphones");
  if (parse_command_line(app, argc, argv)) std::println("{}", record(request).dump());
  return 0;
}

}  // namespace
}  // namespace myriad::soundsmith

int main(int argc, char** argv) {
  return myriad::report_errors("myriad-listen", [&] { return myriad::soundsmith::run(argc, argv); });
}
