#include "tools/soundsmith/music/score.hpp"

namespace myriad::soundsmith {
namespace {

constexpr Groove stalking{"0.000.0.000.2.1.", "9.....7.....7...", "9.....6.....7...", "..3.....4.3...45",
                          "............4.23"};
constexpr Groove marching{"3.003.003.002.00", "9..5..8..5..8.6.", "9.....8...5.8...", "...4..5..4....55",
                          "..2.8..2.2..8.23"};
constexpr Groove driving{"3002003020030212", "9.55.58.5.5.8.65", "9..6..8...6.8..5", "..45.4..54.4..66",
                         "2.2.9.23.2.29.34"};
constexpr Groove floating{"0.2.3.4.5.4.3.2.", "8...........5...", "8...........4...", "......3.3.....3.",
                          "........5......."};
constexpr Groove climbing{"0120120123423432", "9.6.6.9.6.6.9.6.", "9.....9.....9...", "..45..45..45..56",
                          "6223226223226345"};
constexpr Groove tacet{"", "", "", "", ""};

/// The motto is called and left hanging, three times, each higher.
Section muster() {
  return {parse_chords("Dm Dm Bb Bb Gm Gm Asus A"),
          parse_melody("D4:3 A4:5 | -:8 | D4:3 Bb4:5 | -:4 A4:2 F4:2 | "
                       "G4:3 D5:5 | -:4 Bb4:2 G4:2 | A4:3 D5:3 E5:2 | C#5:4 A4:2 E4:2"),
          {},
          stalking,
          0.6,
          0.8};
}

/// The G major in the sixth bar is its one ray of light.
Section theme() {
  return {parse_chords("Dm Bb F C Dm G Bb A"),
          parse_melody("D4:3 A4:3 G4:1 A4:1 | F4:6 D4:1 F4:1 | C5:3 A4:3 G4:1 F4:1 | G4:6 E4:2 | "
                       "D4:3 A4:3 G4:1 A4:1 | D5:4 B4:3 G4:1 | F4:3 Bb4:3 A4:1 G4:1 | A4:4 E4:2 C#4:2"),
          {},
          marching,
          0.8,
          0.85};
}

/// Starts as the theme does, climbs higher, and comes home.
Section answer() {
  return {parse_chords("Dm Bb F C Gm Bb A Dm"),
          parse_melody("D4:3 A4:3 G4:1 A4:1 | D5:6 C5:1 Bb4:1 | C5:3 F5:3 E5:1 F5:1 | E5:4 C5:2 G4:2 | "
                       "Bb4:3 D5:3 C5:1 Bb4:1 | F5:3 D5:3 C5:1 Bb4:1 | A4:3 E5:3 D5:1 C#5:1 | D5:8"),
          parse_melody("F5:8 | F5:4 Bb5:4 | A5:8 | G5:4 C6:4 | D6:4 Bb5:4 | Bb5:4 F5:4 | E5:4 A5:4 | F5:2 A5:2 D6:4"),
          driving,
          0.85,
          0.95};
}

/// A slower tune in the relative major.
Section respite() {
  return {parse_chords("Bb F Gm Dm Bb F C D"),
          parse_melody("D5:4 C5:2 Bb4:2 | A4:6 C5:2 | Bb4:4 A4:2 G4:2 | F4:6 A4:2 | "
                       "D5:4 E5:2 F5:2 | C5:6 A4:2 | G4:3 C5:3 E5:2 | D5:4 A4:2 F#4:2"),
          {},
          floating,
          0.55,
          0.7};
}

/// The motto rises by minor thirds through four keys, and stops on the dominant of E minor.
Section ascent() {
  return {parse_chords("Gm Eb Bbm Gb C#m A Em B"),
          parse_melody("G3:3 D4:3 C4:1 D4:1 | Eb4:4 Bb3:2 G3:2 | Bb3:3 F4:3 Eb4:1 F4:1 | Gb4:4 Db4:2 Bb3:2 | "
                       "C#4:3 G#4:3 F#4:1 G#4:1 | A4:4 E4:2 C#4:2 | E4:3 B4:3 A4:1 B4:1 | B4:4 D#5:2 F#5:2"),
          parse_melody("-:8 | -:8 | Db5:8 | Db5:8 | E5:8 | E5:4 A5:4 | G5:4 B5:4 | B5:8"),
          climbing,
          0.65,
          1};
}

/// The theme a tone higher, with everyone playing.
Section summit() {
  Section section = theme();
  section.descant = parse_melody(
      "A5:4 F5:4 | D5:2 F5:2 Bb5:4 | A5:4 F5:2 A5:2 | C6:2 G5:2 E5:2 G5:2 | "
      "F5:4 A5:4 | B5:4 G5:2 B5:2 | D6:4 Bb5:2 F5:2 | E5:2 A5:2 C#6:2 E6:2");
  constexpr int tone = 2;
  for (Chord& chord : section.chords) chord.root += tone;
  for (Note& note : section.melody) note.pitch += tone;
  for (Note& note : section.descant) note.pitch += tone;
  section.groove = driving;
  section.force = section.last_force = 1;
  return section;
}

/// Falls by thirds back to D minor, and leads into the muster.
Section homeward() {
  return {parse_chords("Em C Am F Gm Bb Asus A"),
          parse_melody("E5:6 B4:2 | C5:3 G4:3 E4:2 | A4:3 E5:3 D5:1 E5:1 | C5:6 A4:2 | "
                       "G4:3 D5:3 C5:1 D5:1 | F5:4 D5:2 Bb4:2 | A4:4 D5:4 | C#5:4 A4:2 E4:2"),
          parse_melody("E6:4 B5:4 | G5:8 | A5:4 C6:4 | A5:8 | Bb5:8 | Bb5:4 F5:4 | E5:8 | -:8"),
          marching,
          0.95,
          0.65};
}

}  // namespace

std::vector<Section> battle_score() { return {muster(), theme(), answer(), respite(), ascent(), summit(), homeward()}; }

Section victory_score() {
  return {parse_chords("D Bb C D"),
          parse_melody("D4:3 A4:3 G4:1 A4:1 | Bb4:3 D5:3 C5:1 D5:1 | E5:3 C5:3 D5:1 E5:1 | F#5:8"),
          parse_melody("F#5:8 | F5:4 Bb5:4 | G5:4 C6:4 | D6:8"),
          tacet,
          0.85,
          1};
}

/// The motto upside down.
Section defeat_score() {
  return {parse_chords("Dm Gm A Dm"),
          parse_melody("A4:3 D4:3 E4:1 F4:1 | G4:3 Bb3:5 | E4:4 C#4:4 | D4:8"),
          parse_melody("F5:8 | D5:8 | C#5:4 E5:4 | A4:8"),
          tacet,
          0.75,
          0.45};
}

}  // namespace myriad::soundsmith
