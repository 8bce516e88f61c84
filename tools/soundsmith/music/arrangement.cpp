#include "tools/soundsmith/music/arrangement.hpp"

#include <string_view>

#include "tools/soundsmith/dsp/filters.hpp"
#include "tools/soundsmith/dsp/mastering.hpp"
#include "tools/soundsmith/music/instruments.hpp"
#include "tools/soundsmith/music/score.hpp"

namespace myriad::soundsmith {
namespace {

constexpr double sixteenth_seconds = eighth_seconds / 2;
constexpr Room hall{2.8, 6500, 0.48};
constexpr Room stage{1.7, 6000, 0.35};

struct Bar {
  Chord chord;
  Groove groove;
  double start;
  double force;
  int number;  ///< Within its section, from 0.
  bool last;
};

struct Player {
  Instrument instrument;
  double gain;
  double pan;
  bool doubled = false;  ///< Played twice, at `pan` and opposite it, which is wider than any effect.
};

/// Lays a score's parts onto one stereo track.
class Recording {
 public:
  Recording(std::vector<Section> score, std::uint64_t seed) : score_(std::move(score)), dice_(seed) {
    for (const Section& section : score_) {
      const auto count = static_cast<int>(section.chords.size());
      for (int number = 0; const Chord& chord : section.chords) {
        const double force = std::lerp(section.force, section.last_force, number / (count - 1.0));
        bars_.push_back({chord, section.groove, seconds(), force, number, number == count - 1});
        ++number;
      }
    }
  }

  const std::vector<Bar>& bars() const { return bars_; }
  const Channels& track() const { return track_; }
  double seconds() const { return static_cast<double>(bars_.size()) * bar_seconds; }

  void play(const Player& player, int pitch, double start, double seconds, double force) {
    constexpr double sloppiness = 0.006;
    for (int take = 0; take < (player.doubled ? 2 : 1); ++take) {
      const Dice dice = dice_[notes_++];
      const Signal sound = player.instrument({hertz_of(pitch), seconds, force, dice[0]});
      add_panned(track_, sound, start + dice[1].between(0, sloppiness), player.gain * force * dice[2].about(0.08),
                 take == 0 ? player.pan : -player.pan);
    }
  }

  void line(const Player& player, std::vector<Note> Section::* part, int shift = 0) {
    std::size_t first_bar = 0;
    for (const Section& section : score_) {
      for (const Note& note : section.*part) {
        play(player, note.pitch + shift, bars_[first_bar].start + note.start * eighth_seconds,
             note.length * eighth_seconds,
             bars_[first_bar + static_cast<std::size_t>(note.start / eighths_per_bar)].force);
      }
      first_bar += section.chords.size();
    }
  }

  void chords(const Player& player, const char* lowest, int count) {
    for (const Bar& bar : bars_) {
      for (const int pitch : bar.chord.tones(pitch_of(lowest), count))
        play(player, pitch, bar.start, bar_seconds, bar.force);
    }
  }

  void roots(const Player& player, const char* lowest) {
    for (const Bar& bar : bars_) play(player, bar.chord.bass(pitch_of(lowest)), bar.start, bar_seconds, bar.force);
  }

  /// The pattern's digits are forces.
  void strokes(const Player& player, const Bar& bar, std::string_view pattern, int pitch) {
    for (int step = 0; const char mark : pattern) {
      const double start = bar.start + step++ * sixteenth_seconds;
      if (mark != '.') play(player, pitch, start, eighth_seconds, bar.force * (mark - '0') / 9);
    }
  }

  /// The pattern's digits are tones of the chord. It leans on the motto's three accents.
  void figure(const Player& player, const Bar& bar, std::string_view pattern, const char* lowest) {
    const std::vector<int> tones = bar.chord.tones(bar.chord.bass(pitch_of(lowest)), 10);
    for (int step = 0; const char mark : pattern) {
      const double force = bar.force * (step % 6 == 0 ? 1 : 0.72);
      const double start = bar.start + step++ * sixteenth_seconds;
      if (mark != '.') play(player, tones[static_cast<std::size_t>(mark - '0')], start, eighth_seconds, force);
    }
  }

 private:
  std::vector<Section> score_;
  std::vector<Bar> bars_;
  Dice dice_;
  std::uint64_t notes_ = 0;
  Channels track_;
};

constexpr Player low_drum{drum, 1, 0};
constexpr Player high_drum{drum, 0.55, 0.7, true};
constexpr Player side_drum{snare, 0.75, -0.15};
constexpr Player crash{cymbal, 0.3, 0.6, true};
constexpr Player swell{cymbal_swell, 0.3, 0.7, true};
constexpr double crash_seconds = 4.5;

void play_brass(Recording& recording) {
  recording.line({horns, 0.6, 0.25, true}, &Section::melody);
  recording.line({horns, 0.55, -0.1}, &Section::melody, -octave);
  recording.roots({horns, 0.4, 0.3}, "C2");
  recording.chords({choir, 0.17, 0.8, true}, "A3", 4);
  recording.line({violins, 0.24, 0.6, true}, &Section::descant);
}

Channels looped(const Recording& recording, const Room& room, double decibels) {
  return master_music(reverberate(recording.track(), room), recording.seconds(), decibels);
}

/// What both stings are built on.
Recording sting(Section score) {
  Recording recording({std::move(score)}, 5);
  play_brass(recording);
  recording.chords({slow_strings, 0.18, 0.8, true}, "F3", 4);
  recording.roots({deep_bass, 0.4, 0}, "G1");
  return recording;
}

}  // namespace

Channels calm_layer() {
  Recording recording(battle_score(), 1);
  recording.chords({slow_strings, 0.19, 0.8, true}, "F3", 4);
  recording.roots({deep_bass, 0.42, 0}, "G1");
  recording.line({piano, 0.95, 0.15}, &Section::melody);
  recording.line({piano, 0.55, 0.3}, &Section::melody, octave);
  for (const Bar& bar : recording.bars()) {
    recording.figure({harp, 0.4, -0.5}, bar, bar.number % 2 == 0 ? "0.2.3.4.5.3.6.5." : "0.2.4.5.6.5.4.3.", "F3");
  }
  return looped(recording, hall, -20);
}

Channels pulse_layer() {
  Recording recording(battle_score(), 2);
  for (const Bar& bar : recording.bars()) {
    recording.figure({short_strings, 0.6, 0.7, true}, bar, bar.groove.strings, "G2");
    if (bar.force > 0.82) recording.figure({short_strings, 0.3, -0.3}, bar, bar.groove.strings, "G3");
    recording.strokes({picked_bass, 0.55, 0}, bar, bar.groove.bass, bar.chord.bass(pitch_of("G1")));
    recording.strokes({shaker, 0.2, 0.4}, bar, "9353539353539464", 0);
  }
  return looped(recording, stage, -22);
}

Channels drum_layer() {
  Recording recording(battle_score(), 3);
  for (const Bar& bar : recording.bars()) {
    const bool halfway = bar.number == 3;
    recording.strokes(low_drum, bar, bar.last ? "9.....8.8.8.9.99" : bar.groove.low_drum, pitch_of("A1"));
    recording.strokes(high_drum, bar, bar.last || halfway ? "..45.45.66776789" : bar.groove.high_drum, pitch_of("D3"));
    recording.strokes(side_drum, bar, bar.last ? "2233334455667789" : bar.groove.snare, pitch_of("A3"));
    if (bar.number == 0 || (bar.number == 4 && bar.force > 0.8))
      recording.play(crash, 0, bar.start, crash_seconds, bar.force);
    if (bar.last) recording.play(swell, 0, bar.start, bar_seconds, bar.force);
  }
  return looped(recording, stage, -22);
}

Channels brass_layer() {
  Recording recording(battle_score(), 4);
  play_brass(recording);
  return looped(recording, hall, -19);
}

Channels victory_sting() {
  Recording recording = sting(victory_score());
  for (const Bar& bar : recording.bars()) {
    recording.strokes(low_drum, bar, bar.last ? "9" : "9.....8.....7.7.", pitch_of("A1"));
    recording.strokes(side_drum, bar, bar.last ? "9" : "8.33..7.33445678", pitch_of("A3"));
    if (bar.number == 0 || bar.last) recording.play(crash, 0, bar.start, crash_seconds, 1);
    if (bar.last) recording.figure({harp, 0.7, -0.5}, bar, "0123456789", "F3");
  }
  return master_one_shot(reverberate(recording.track(), hall));
}

Channels defeat_sting() {
  Recording recording = sting(defeat_score());
  recording.roots({piano, 1.5, 0}, "G2");
  for (const Bar& bar : recording.bars())
    recording.strokes(low_drum, bar, bar.last ? "9" : "9...........4.5.", pitch_of("A1"));
  return master_one_shot(reverberate(recording.track(), hall));
}

}  // namespace myriad::soundsmith
