// The battle music, in D minor. Its motto is a rising fifth in a rhythm of 3 + 3 + 2.
#pragma once

#include <vector>

#include "tools/soundsmith/music/notation.hpp"

namespace myriad::soundsmith {

inline constexpr double beats_per_minute = 128;
inline constexpr double eighth_seconds = 30 / beats_per_minute;
inline constexpr double bar_seconds = eighths_per_bar * eighth_seconds;

/// Patterns have a character for each sixteenth of a bar, and '.' is a rest.
struct Groove {
  const char* strings;  ///< Digits choose a tone of the chord, counting up from the root.
  const char* bass;     ///< In this and the rest, a digit is a stroke's force.
  const char* low_drum;
  const char* high_drum;
  const char* snare;
};

struct Section {
  std::vector<Chord> chords;
  std::vector<Note> melody;
  std::vector<Note> descant;
  Groove groove;
  double force;       ///< How hard everyone plays in the first bar, up to 1.
  double last_force;  ///< And in the last.
};

std::vector<Section> battle_score();
Section victory_score();
Section defeat_score();

}  // namespace myriad::soundsmith
