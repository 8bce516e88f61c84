// Each test listens to the game's own mix and files through a loopback device.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <set>
#include <thread>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "game/match/match.hpp"
#include "game/sound/soundscape.hpp"
#include "tests/engine/audio/recording.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::sound {
namespace {

using audio::Recording;
using content::ShipClass;
using sim::Event;
using sim::EventKind;

constexpr double silent = -80;
constexpr Settings effects_only{.music = 0};
constexpr Settings interface_only{.effects = 0, .music = 0};
constexpr Settings music_only{.effects = 0, .interface = 0};
constexpr content::ShipTypeId fighter = 1;

std::filesystem::path sounds() { return data_directory() / "assets/sounds"; }

/// An empty sky, with a type of ship for each class. The player is at the origin, and has no ship until `board`.
struct Hearing : testing::Test {
  Hearing() {
    for (std::size_t index = 0; index < content::ship_class_count; ++index) {
      content.ships.push_back({.ship_class = static_cast<ShipClass>(index)});
    }
    snapshot.content = &content;
    snapshot.huds = {{.shield = 1, .hull = 1}};
  }

  match::Hud& hud() { return snapshot.huds.front(); }
  void board() { hud().ship = {1}; }
  void add_ship(const glm::vec3& position, const glm::vec3& velocity) {
    snapshot.ships.push_back(
        {.pose = {position}, .velocity = velocity, .id = snapshot.ship_rows.add(), .type = fighter});
  }

  void step(Recording& recording) {
    soundscape.update(frame);
    recording.record(*device, frame.seconds);
  }
  Recording hear(float seconds) {
    Recording recording;
    for (long count = std::lround(seconds / frame.seconds); count > 0; --count) {
      ++snapshot.serial;
      step(recording);
      snapshot.events.clear();
      for (match::ShipView& ship : snapshot.ships) ship.pose.position += ship.velocity * frame.seconds;
    }
    return recording;
  }
  Recording hear(const Event& event, float seconds = 1) {
    snapshot.events = {event};
    return hear(seconds);
  }
  /// Lets a change take hold first.
  Recording settle_and_hear(float seconds) {
    hear(seconds);
    return hear(seconds);
  }

  content::Content content;
  match::Snapshot snapshot;
  Frame frame{.snapshot = &snapshot, .seconds = 1.0F / 60, .settings = effects_only};
  std::unique_ptr<audio::Device> device = audio::Device::loopback();
  Soundscape soundscape{content::base_layers(), *device};
};

Event shot_at(const glm::vec3& position) { return {.kind = EventKind::shot, .position = position, .type = fighter}; }

double treble_of(const Recording& recording) { return audio::level_of(audio::steps_of(recording.left)); }

/// The level from 1 to 4 kHz, where the ear is keenest.
double presence_of(const Recording& recording) {
  double power = 0;
  for (int hertz = 1000; hertz < 4000; hertz += 7) power += std::pow(10, recording.level_at(hertz) / 10);
  return 10 * std::log10(power);
}

TEST_F(Hearing, AShotOnTheRightIsLouderOnTheRight) {
  for (const bool hrtf : {false, true}) {
    frame.settings.hrtf = hrtf;
    hear(0.5F);
    EXPECT_GT(hear(shot_at({80, 0, 0})).balance(), 4);
    EXPECT_LT(hear(shot_at({-80, 0, 0})).balance(), -4);
  }
}

TEST_F(Hearing, AFlyByFallsInPitchAndCrossesOver) {
  // Among so many ships that a frame can look at only a few of them.
  for (int count = 0; count < 50'000; ++count) add_ship({0, 1e5F, 0}, {0, 0, 0});
  add_ship({-200, 0, -15}, {100, 0, 0});
  hear(0.5F);
  const Recording coming = hear(1);
  const Recording passing = hear(1);
  const Recording going = hear(1);
  EXPECT_NEAR(1.0 * coming.strongest_pitch(120, 230) / going.strongest_pitch(120, 230), 700.0 / 500, 0.06);
  EXPECT_LT(coming.balance(), -6);
  EXPECT_GT(going.balance(), 6);
  EXPECT_GT(passing.level(), std::max(coming.level(), going.level()) + 6);
}

TEST_F(Hearing, OnlyThePilotsOwnLaunchIsHeardFromInside) {
  Event launch{.kind = EventKind::missile_launch, .at_seat = 0, .position = {100, 0, 0}};
  EXPECT_GT(hear(launch, 2).balance(), 4);
  std::swap(launch.at_seat, launch.by_seat);
  EXPECT_NEAR(hear(launch, 2).balance(), 0, 0.5);
}

TEST_F(Hearing, RepeatsDiffer) {
  std::set<long> brightnesses;
  for (int count = 0; count < 12; ++count) {
    const Recording shot = hear(shot_at({0, 0, -20}));
    brightnesses.insert(std::lround(20 * (treble_of(shot) - shot.level())));
  }
  EXPECT_GT(brightnesses.size(), 7) << "there are only three files";
}

TEST_F(Hearing, EventsPlayOnceAndOnlyWhileFresh) {
  const Event blast{.kind = EventKind::kill, .position = {0, 0, -50}};
  snapshot.events = {blast};
  Recording first;
  Recording later;
  for (int count = 0; count < 240; ++count) step(count < 180 ? first : later);
  EXPECT_LT(later.level(), first.level() - 25);

  snapshot.tick = 600;
  EXPECT_LT(hear(blast).level(), first.level() - 25);
}

TEST_F(Hearing, BiggerExplosionsLastLonger) {
  double previous = silent;
  for (const EventKind kind : {EventKind::kill, EventKind::part_destroyed, EventKind::break_up}) {
    hear({.kind = kind, .position = {0, 0, -100}}, 1.2F);
    const double tail = hear(7).level();
    EXPECT_GT(tail, previous + 6);
    previous = tail;
  }
}

TEST_F(Hearing, AFarBattleIsARumble) {
  const Recording near = hear(shot_at({0, 0, -20}));
  Recording far;
  for (int count = 0; count < 180; ++count, ++snapshot.serial) {
    snapshot.events.assign(100, shot_at({0, 0, -9000}));
    step(far);
  }
  EXPECT_GT(far.level(), -45);
  EXPECT_LT(treble_of(far) - far.level(), treble_of(near) - near.level() - 10);
}

TEST_F(Hearing, TheDriveFollowsThrottleBoostAndFocus) {
  board();
  hud().throttle = -1;
  const Recording idle = settle_and_hear(1.5F);
  hud().throttle = 1;
  const Recording full = settle_and_hear(1.5F);
  EXPECT_NEAR(idle.strongest_pitch(45, 100), 53, 2);
  EXPECT_NEAR(full.strongest_pitch(45, 100), 92, 2);
  EXPECT_GT(full.level(), idle.level() + 4);

  snapshot.time_scale = 0.3F;
  EXPECT_NEAR(settle_and_hear(1.5F).strongest_pitch(45, 100), 57, 2);

  snapshot.time_scale = 1;
  hud().boosting = true;
  EXPECT_GT(settle_and_hear(1.5F).level(), full.level() + 4);
}

TEST_F(Hearing, TheMissileWarningPointsAndQuickens) {
  frame.settings = interface_only;
  board();
  EXPECT_LT(hear(0.5F).level(), silent);
  hud().threats = {{.kind = match::ThreatKind::missile, .position = {-1000, 0, 0}, .range = 1000}};
  const Recording far = hear(3);
  hud().threats = {{.kind = match::ThreatKind::missile, .position = {50, 0, 0}, .range = 50}};
  const Recording near = hear(3);
  EXPECT_LT(far.balance(), -4);
  EXPECT_GT(near.balance(), 4);
  EXPECT_GT(near.level(), far.level() + 3);
}

TEST_F(Hearing, EachChangeInTheCockpitIsHeardOnce) {
  frame.settings = interface_only;
  board();
  hear(0.1F);
  const std::vector<void (*)(match::Hud&)> changes{
      [](match::Hud& hud) { hud.lock = 1; },
      [](match::Hud& hud) { hud.overheated = true; },
      [](match::Hud& hud) { hud.focusing = true; },
      [](match::Hud& hud) { hud.focusing = false; },
      [](match::Hud& hud) { hud.power = sim::Power::guns; },
      [](match::Hud& hud) { hud.wing_order = sim::WingOrder::attack; },
      [](match::Hud& hud) { hud.target = {.id = {.ship = {2}}}; },
      [](match::Hud& hud) { hud.threats.emplace_back(); },
      [](match::Hud& hud) { hud.threats.push_back({.position = {500, 0, 0}}); },
  };
  for (const auto& change : changes) {
    SCOPED_TRACE(&change - changes.data());
    change(hud());
    EXPECT_GT(hear(2.5F).level(), -50);
    EXPECT_LT(hear(0.5F).level(), silent);
  }
}

TEST_F(Hearing, OnlyThePilotsOwnHitsAreConfirmed) {
  frame.settings = interface_only;
  for (const EventKind kind : {EventKind::shield_hit, EventKind::hull_hit, EventKind::kill}) {
    EXPECT_LT(hear({.kind = kind}, 2).level(), silent);
    EXPECT_GT(hear({.kind = kind, .by_seat = 0}, 2).level(), -50);
  }
  frame.listener.position = {0, 1000, 0};
  EXPECT_LT(hear({.kind = EventKind::kill, .by_seat = 0}).level(), silent) << "the listener has left the ship";
}

TEST_F(Hearing, PauseSilencesTheBattleButNotTheMenu) {
  board();
  hear({.kind = EventKind::break_up}, 0.5F);
  frame.paused = true;
  EXPECT_LT(settle_and_hear(0.5F).level(), silent);
  soundscape.tick(Tick::confirm);
  EXPECT_GT(hear(0.5F).level(), -45);
}

TEST_F(Hearing, MasterVolumeScalesEverything) {
  board();
  const double full = settle_and_hear(4).level();
  frame.settings.master = 0.5F;
  EXPECT_NEAR(settle_and_hear(4).level(), full - 12, 1);
  frame.settings = {.master = 0};
  hear(0.1F);
  soundscape.tick(Tick::confirm);
  EXPECT_LT(hear({.kind = EventKind::kill, .by_seat = 0}).level(), silent);
}

TEST_F(Hearing, MusicGrowsWithDangerAndEndsWithASting) {
  frame.settings = music_only;
  board();
  const Recording calm = settle_and_hear(4);
  hud().threats.resize(4);
  hud().shield = hud().hull = 0.1F;
  const Recording desperate = settle_and_hear(4);
  EXPECT_GT(calm.level(), -35);
  EXPECT_GT(desperate.level(), calm.level() + 5);

  // The stings open on D major and D minor: the descant holds F sharp or F.
  const auto brightness = [&](sim::Winner winner) {
    snapshot.winner = winner;
    hear(0.4F);
    const Recording sting = hear(1.2F);
    snapshot.winner = sim::Winner::none;
    hear(10);
    return sting.level_at(sting.strongest_pitch(730, 750)) - sting.level_at(sting.strongest_pitch(688, 708));
  };
  EXPECT_GT(brightness(sim::Winner::player), 6);
  EXPECT_LT(brightness(sim::Winner::enemy), -6);
}

/// A few seconds from the thick of a real battle, with the pilot unharmed, unthreatened and holding fire.
std::vector<match::Snapshot> thick_of_battle(std::uint32_t ships, int frames, int ticks_per_frame) {
  match::Match match(content::load_content(), {.setup = {.ships = ships}, .pilot = match::PilotKind::ace});
  while (match.ticks() < 12 * sim::ticks_per_second) match.tick();
  std::vector<match::Snapshot> snapshots(static_cast<std::size_t>(frames));
  match.publish(snapshots.front());
  for (match::Snapshot& snapshot : snapshots) {
    for (int tick = 0; tick < ticks_per_frame; ++tick) match.tick();
    match.publish(snapshot);
    snapshot.movers.reset();
    match::Hud& hud = snapshot.huds.front();
    hud = {.ship = {1}, .type = hud.type, .pose = hud.pose, .velocity = hud.velocity, .shield = 1, .hull = 1};
    std::erase_if(snapshot.events, [](const Event& event) { return event.by_seat == 0 || event.at_seat == 0; });
  }
  return snapshots;
}

TEST_F(Hearing, TwentyThousandShipsNeitherClipNorDrownThePilot) {
  constexpr int ticks_per_frame = 4;
  std::vector<match::Snapshot> battle = thick_of_battle(20'000, 45, ticks_per_frame);
  ASSERT_GT(battle.front().events.size(), 100) << "the fleets have not met";
  frame.seconds = ticks_per_frame * sim::tick_seconds;
  frame.settings = {};

  const auto replay = [&](std::function_ref<void(match::Snapshot&)> add) {
    Recording recording;
    for (const match::Snapshot& original : battle) {
      snapshot = original;
      add(snapshot);
      frame.listener = hud().pose;
      frame.listener_velocity = hud().velocity;
      step(recording);
    }
    EXPECT_LT(recording.peak(), 0.95F) << "even the limiter should have nothing to do";
    return recording;
  };
  replay([](match::Snapshot&) {});
  const Recording background = replay([](match::Snapshot&) {});
  const Recording firing = replay([](match::Snapshot& now) {
    if (now.serial % 2 == 0) now.events.push_back({.by_seat = 0, .tick = now.tick, .type = now.huds.front().type});
  });
  const Recording warned = replay([](match::Snapshot& now) {
    now.huds.front().threats.push_back({.kind = match::ThreatKind::missile, .range = 300});
  });

  // Twice the power: each is louder than all the rest together, music included.
  EXPECT_GT(background.level(), -30);
  EXPECT_GT(presence_of(firing), presence_of(background) + 3);
  EXPECT_GT(presence_of(warned), presence_of(background) + 3);
}

TEST(NoDeviceDeathTest, PlaysSilentlyAndPrintsNothing) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // OpenAL reads its environment once in a process.
  const auto play = [] {
    setenv("ALSOFT_DRIVERS", "wave", 1);  // A driver that cannot open, since it is given no file.
    if (audio::Device::open()) std::_Exit(1);
    Soundscape soundscape(content::base_layers());
    soundscape.update({.seconds = 0.1F});
    soundscape.tick(Tick::move);
    std::_Exit(0);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), testing::Eq(""));
}

/// OpenAL's wave driver is the device. It cannot open until its folder exists, and is lost when a write fails.
TEST(LostDeviceDeathTest, SoundComesWithTheDeviceAndComesBack) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto play = [] {
    const ScratchFolder folder;
    const std::filesystem::path output = folder / "socket/out.wav";
    folder.write("alsoft.conf", "[general]\ndrivers = wave\n[wave]\nfile = " + output.string() + "\n");
    setenv("ALSOFT_CONF", (folder / "alsoft.conf").c_str(), 1);
    unsetenv("ALSOFT_DRIVERS");
    std::signal(SIGXFSZ, SIG_IGN);
    const auto limit_files_to = [](rlim_t bytes) {
      const rlimit limit{bytes, RLIM_INFINITY};
      setrlimit(RLIMIT_FSIZE, &limit);
    };

    Soundscape soundscape(content::base_layers());
    const auto play_until = [&](const auto& condition) {
      for (; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
        soundscape.update({.seconds = 0.1F});
    };
    const auto music_plays = [&] {
      constexpr std::size_t header = 200;
      return soundscape.audible() && read_file(output).find_first_not_of('\0', header) != std::string::npos;
    };
    if (soundscape.audible()) return 1;
    std::filesystem::create_directory(output.parent_path());
    play_until(music_plays);
    std::filesystem::remove_all(output.parent_path());
    limit_files_to(1000);
    play_until([&] { return !soundscape.audible(); });
    limit_files_to(RLIM_INFINITY);
    std::filesystem::create_directory(output.parent_path());
    play_until(music_plays);
    return 0;
  };
  EXPECT_EXIT(std::_Exit(play()), testing::ExitedWithCode(0), "");
}

TEST_F(Hearing, TheMissionsNewsIsHeardFromAnywhere) {
  frame.settings = interface_only;
  frame.listener.position = {9000, 0, 0};
  for (const EventKind kind : {EventKind::radio, EventKind::objective_given, EventKind::objective_done,
                               EventKind::objective_failed, EventKind::checkpoint, EventKind::wave}) {
    EXPECT_LT(settle_and_hear(1.5F).level(), silent);
    EXPECT_GT(hear({.kind = kind}).level(), -45) << static_cast<int>(kind);
  }
}

TEST_F(Hearing, TheEffectsVolumeCanBeTriedWhilePaused) {
  frame.paused = true;
  EXPECT_LT(settle_and_hear(1).level(), silent);
  soundscape.tick(Tick::gunshot);
  EXPECT_GT(hear(0.4F).level(), -45);
}

TEST(MixFile, FaultsNameTheLineAndCause) {
  const audio::Scratch scratch;
  create_directory(scratch.path / "sounds");
  Layers layers = content::base_layers();
  layers.folders.push_back(scratch.path.string());
  const auto expect_refusal = [&](std::string_view from, std::string_view to, const std::string& cause) {
    std::string text = read_file(sounds() / "mix.toml");
    const std::size_t at = text.find(from);
    std::ofstream(scratch.path / "sounds/mix.toml") << text.replace(at, from.size(), to);
    const std::string line = std::to_string(1 + std::ranges::count(text.substr(0, at), '\n'));
    EXPECT_THAT([&] { Soundscape{layers}; },
                testing::ThrowsMessage<Error>(testing::HasSubstr("mix.toml:" + line + ": " + cause)));
  };
  expect_refusal("voices = ", "voices = 1000 #", "'voices' must be a whole number from 1 to 96");
  expect_refusal("loops/drive.ogg", "loops/gone.ogg", "'files' cannot be used: 'sounds/loops/gone.ogg' is missing");
  expect_refusal("spread = ", "spraed = ", "unknown key 'spraed'");
}

}  // namespace
}  // namespace myriad::sound
