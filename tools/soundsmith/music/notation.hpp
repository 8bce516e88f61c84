#pragma once

#include <string_view>
#include <vector>

namespace myriad::soundsmith {

inline constexpr int octave = 12;
inline constexpr int eighths_per_bar = 8;

/// The MIDI number of a name such as "C#4" or "Bb3". "C4" is 60.
int pitch_of(std::string_view name);
double hertz_of(int pitch);

struct Note {
  int pitch;
  int start;  ///< In eighths.
  int length;
};

/// Reads "D4:3 A4:3 -:2 | ...": a pitch or a rest, and its length in eighths. Throws unless every bar is full.
std::vector<Note> parse_melody(std::string_view text);

struct Chord {
  int root;   ///< 0 is C.
  int third;  ///< Semitones above the root.

  /// The root in the octave that starts at `lowest`.
  int bass(int lowest) const;
  /// Its first `count` tones upwards from `lowest`. Chords voiced from the same note move by the smallest steps.
  std::vector<int> tones(int lowest, int count) const;
};

/// Reads "Dm Bb Asus A", a chord to a bar.
std::vector<Chord> parse_chords(std::string_view text);

}  // namespace myriad::soundsmith
