#include <gmock/gmock.h>

#include <array>
#include <fstream>
#include <limits>
#include <ranges>
#include <sndfile.hh>

#include "engine/audio/layered_stream.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/core/error.hpp"
#include "tests/engine/audio/recording.hpp"

namespace myriad::audio {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr float frame_seconds = 1.0F / 60;
constexpr double silent = -90;

Samples tone(int hertz, float amplitude = 0.5F, std::size_t frames = Device::sample_rate) {
  Samples samples{.rate = Device::sample_rate, .values = std::vector<float>(frames)};
  for (double phase = 0; float& value : samples.values) {
    value = amplitude * static_cast<float>(std::sin(phase));
    phase += radians_per_sample * hertz;
  }
  return samples;
}

/// The largest step in a clean tone of this peak, with a margin. A cut gives a step up to the peak itself.
double smooth_step(float peak, int hertz) { return 1.5 * peak * radians_per_sample * hertz; }

struct Mixing : testing::Test {
  /// Calls `each_frame` before each update.
  Recording hear(float seconds, std::function_ref<void()> each_frame) {
    Recording recording;
    for (long frame = 0; frame < std::lround(seconds / frame_seconds); ++frame) {
      each_frame();
      mixer.update(listener, buses, frame_seconds);
      recording.record(*device, frame_seconds);
    }
    return recording;
  }
  Recording hear(float seconds) {
    return hear(seconds, [] {});
  }
  Recording hear_once(const Sound& sound) {
    mixer.play(sound);
    Recording recording = hear(0.5F);
    hear(2);
    return recording;
  }

  std::unique_ptr<Device> device = Device::loopback();
  Clip low{tone(200)};
  Clip middle{tone(1000)};
  Clip high{tone(6000)};
  Mixer mixer{{.voices = 4, .speed_of_sound = 500}};
  Listener listener;
  std::array<Bus, 2> buses;
};

TEST_F(Mixing, PansByTheListenersPose) {
  const Sound on_the_right{.clip = &middle, .emitter = Emitter{.position = {50, 0, 0}, .reach = 50}};
  EXPECT_GT(hear_once(on_the_right).balance(), 10);
  listener.pose.orientation = {0, 0, 0, 1};  // Upside down.
  EXPECT_LT(hear_once(on_the_right).balance(), -10);
  listener.pose = {.position = {100, 0, 0}};
  EXPECT_LT(hear_once(on_the_right).balance(), -10);
  EXPECT_NEAR(hear_once({.clip = &middle}).balance(), 0, 0.1);
}

TEST_F(Mixing, ShiftsPitchByDoppler) {
  const auto pitch = [&](float speed) {
    return hear_once({.clip = &middle, .emitter = Emitter{{0, 0, -500}, {0, 0, speed}, 500}})
        .strongest_pitch(700, 2200);
  };
  EXPECT_NEAR(pitch(100), 1000.0 * 500 / 400, 2);
  EXPECT_NEAR(pitch(-100), 1000.0 * 500 / 600, 2);
  EXPECT_NEAR(pitch(499), 2000, 2) << "the shift is capped at an octave";
  listener.velocity = {0, 0, -100};
  EXPECT_NEAR(pitch(0), 1000.0 * 600 / 500, 2);
}

TEST_F(Mixing, DistanceTakesMoreTrebleThanBass) {
  const auto loss = [&](const Clip& clip) {
    return hear_once({.clip = &clip, .emitter = Emitter{.position = {0, 0, -100}, .reach = 20}}).level() -
           hear_once({.clip = &clip, .emitter = Emitter{.position = {0, 0, -1000}, .reach = 20}}).level();
  };
  EXPECT_NEAR(loss(low), 20, 1);
  EXPECT_GT(loss(high), 32);
}

TEST_F(Mixing, GivesVoicesToTheLoudestAndMostImportant) {
  for (int count = 0; count < 100; ++count) mixer.play({.clip = &low, .gain = 0.1F});
  hear(0.1F);
  EXPECT_EQ(mixer.voices_in_use(), 4);

  mixer.play({.clip = &middle, .gain = 0.05F});
  mixer.play({.clip = &high, .gain = 0.05F, .priority = 10});
  const Recording recording = hear(0.3F);
  EXPECT_EQ(mixer.voices_in_use(), 4);
  EXPECT_GT(recording.level_at(6000), recording.level_at(1000) + 30);

  hear(1);
  EXPECT_EQ(mixer.voices_in_use(), 0);
}

TEST_F(Mixing, AStolenVoiceFadesWithoutAClick) {
  mixer.play({.clip = &low});
  const float peak = hear(0.1F).peak();
  for (int count = 0; count < 4; ++count) mixer.play({.clip = &low, .bus = 1, .priority = 10});
  buses[1].gain = 0;
  EXPECT_LT(peak_of(steps_of(hear(0.2F).left)), smooth_step(peak, 200));
  EXPECT_LT(hear(0.2F).level(), silent);
}

TEST_F(Mixing, ALoopLastsWhileSustainedAndNeverClicks) {
  Samples steady = tone(200);
  std::ranges::rotate(steady.values, steady.values.begin() + 60);  // Now it starts at its peak.
  const Clip clip(steady);
  int frame = 0;
  const Recording recording = hear(3, [&] {
    ++frame;
    if (frame > 5 && frame < 150) mixer.sustain(7, {.clip = &clip});
    EXPECT_LE(mixer.voices_in_use(), 1);
  });
  EXPECT_GT(level_of(std::span(recording.left).subspan(96'000, 4800)), -20);
  EXPECT_LT(peak_of(steps_of(recording.left)), smooth_step(recording.peak(), 200));
  EXPECT_LT(hear(0.1F).level(), silent);
}

TEST_F(Mixing, ACeilingHoldsDownOnlyItsOwnBus) {
  buses[0].ceiling = 0.05F;
  const auto play = [&](float gain) {
    mixer.play({.clip = &middle, .bus = 1});
    return hear_once({.clip = &low, .gain = gain});
  };
  const Recording quiet = play(0.2F);
  const Recording loud = play(8);
  EXPECT_NEAR(loud.level_at(200), quiet.level_at(200), 3.5);
  EXPECT_NEAR(loud.level_at(1000), quiet.level_at(1000), 0.5);
}

TEST_F(Mixing, NeverClipsHoweverLoud) {
  buses[0].ceiling = 100;
  for (const bool hrtf : {false, true}) {
    device->set_hrtf(hrtf);
    for (const Clip* clip : {&low, &middle, &high}) mixer.play({.clip = clip, .gain = 8});
    EXPECT_THAT(hear(2).peak(), testing::AllOf(testing::Gt(0.5F), testing::Lt(1.00001F)));
  }
}

TEST_F(Mixing, HrtfTellsAboveFromBelow) {
  const auto difference = [&] {
    return std::abs(hear_once({.clip = &high, .emitter = Emitter{.position = {0, 10, -10}}}).level() -
                    hear_once({.clip = &high, .emitter = Emitter{.position = {0, -10, -10}}}).level());
  };
  EXPECT_LT(difference(), 0.1);
  device->set_hrtf(true);
  EXPECT_GT(difference(), 2);
  device->set_hrtf(false);
  EXPECT_LT(difference(), 0.1);
}

struct Files : testing::Test {
  std::string write(const char* name, const Samples& samples) const {
    std::string path = scratch.path / name;
    SndfileHandle(path, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_FLOAT, samples.channels, samples.rate)
        .write(samples.values.data(), std::ssize(samples.values));
    return path;
  }
  Recording stream(LayeredStream& layers, int frames, const std::vector<float>& gains) const {
    Recording recording;
    for (int frame = 0; frame < frames; ++frame) {
      layers.update(gains, 1);
      recording.record(*device, frame_seconds);
    }
    return recording;
  }

  Scratch scratch;
  std::unique_ptr<Device> device = Device::loopback();
};

TEST_F(Files, LayersLoopWithoutASeamAndStayInStep) {
  constexpr std::size_t frames = std::size_t{240} * 71;  // Whole cycles, but not whole blocks.
  const std::array paths{write("up.wav", tone(200, 0.5F, frames)), write("down.wav", tone(200, -0.5F, frames))};
  LayeredStream layers(paths);
  const Recording alone = stream(layers, 300, {1, 0});
  EXPECT_GT(alone.level(), -20);
  EXPECT_LT(peak_of(steps_of(alone.left)), smooth_step(alone.peak(), 200));

  // In step, the two cancel.
  stream(layers, 5, {1, 1});
  EXPECT_LT(stream(layers, 300, {1, 1}).level(), silent);

  Recording().record(*device, 10);  // A stall, which drains the queue.
  stream(layers, 5, {1, 1});
  EXPECT_LT(stream(layers, 30, {1, 1}).level(), silent);
  EXPECT_NEAR(stream(layers, 60, {0, 1}).level(), alone.level(), 0.5);
}

TEST_F(Files, BadOnesAreRefusedByName) {
  const auto expect_refusal = [](const std::string& path, const char* cause) {
    EXPECT_THAT([&] { read_samples(path); }, ThrowsMessage<Error>(testing::AllOf(HasSubstr(path), HasSubstr(cause))));
  };
  expect_refusal(scratch.path / "missing.ogg", "No such file");
  std::ofstream(scratch.path / "text.wav") << "This is not a sound.";
  expect_refusal(scratch.path / "text.wav", "not recognised");
  expect_refusal(write("empty.wav", tone(200, 1, 0)), "empty");
  expect_refusal(write("three.wav", {3, 8000, std::vector<float>(30)}), "3 channels");
  expect_refusal(write("long.wav", {1, 1000, std::vector<float>(60'001)}), "60 s");
  expect_refusal(write("nan.wav", {1, 8000, {0, std::numeric_limits<float>::quiet_NaN()}}), "not a number");

  const std::array unequal{write("first.wav", tone(200, 1, 100)), write("second.wav", tone(200, 1, 101))};
  EXPECT_THAT([&] { LayeredStream{unequal}; },
              ThrowsMessage<Error>(HasSubstr("second.wav: must have the same length")));
}

/// Plays a stereo tone on one side at the listener, and returns the level of each of the output's channels.
std::vector<double> measure_stereo_tone(int output_channel_count, bool hrtf, bool is_left) {
  const std::unique_ptr<Device> device = Device::loopback(output_channel_count);
  device->set_hrtf(hrtf);
  Samples samples{.channels = 2, .rate = Device::sample_rate};
  for (const float value : tone(1000).values)
    samples.values.append_range(std::array{is_left ? value : 0, is_left ? 0 : value});
  const Clip clip(samples);
  Mixer mixer({});
  mixer.play({.clip = &clip});
  mixer.update({}, std::array<Bus, 1>{}, frame_seconds);
  std::vector<float> output(std::size_t{9600} * output_channel_count);
  device->render(output);
  std::vector<double> levels(output_channel_count);
  for (auto [channel, level] : std::views::enumerate(levels)) {
    level = level_of(output | std::views::drop(channel) | std::views::stride(output_channel_count) |
                     std::ranges::to<std::vector>());
  }
  return levels;
}

TEST(StereoSound, IsHeardOnAMonoOutputAndKeepsItsSidesOnAStereoOne) {
  using testing::ElementsAre;
  const auto full_level = testing::DoubleNear(level_of(tone(1000).values), 1);
  for (const bool hrtf : {false, true}) {
    EXPECT_THAT(measure_stereo_tone(2, hrtf, true), ElementsAre(full_level, testing::Lt(-50))) << hrtf;
  }
  for (const bool is_left : {false, true})
    EXPECT_THAT(measure_stereo_tone(1, false, is_left), ElementsAre(testing::Gt(-16)));
}

}  // namespace
}  // namespace myriad::audio
