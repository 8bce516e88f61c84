#include "tools/soundsmith/music/notation.hpp"

#include <cmath>
#include <sstream>
#include <string>

#include "engine/core/error.hpp"

namespace myriad::soundsmith {
namespace {

constexpr int fifth = 7;

/// Removes a letter and its accidental from the front of `name`.
int take_pitch_class(std::string_view& name) {
  const std::size_t letter = std::string_view("C.D.EF.G.A.B").find(name.front());
  if (letter == std::string_view::npos) throw Error("\"{}\" is not a note", name);
  name.remove_prefix(1);
  const int accidental = int{name.starts_with('#')} - int{name.starts_with('b')};
  if (accidental != 0) name.remove_prefix(1);
  return static_cast<int>(letter) + accidental;
}

int semitones_up(int from, int to) { return ((to - from) % octave + octave) % octave; }

}  // namespace

int pitch_of(std::string_view name) {
  const int pitch_class = take_pitch_class(name);
  return pitch_class + octave * (std::stoi(std::string(name)) + 1);
}

double hertz_of(int pitch) {
  constexpr int concert_a = 69;
  return 440 * std::exp2(static_cast<double>(pitch - concert_a) / octave);
}

std::vector<Note> parse_melody(std::string_view text) {
  std::vector<Note> notes;
  std::istringstream words(std::string(text) + " |");
  int now = 0;
  int bars = 0;
  for (std::string word; words >> word;) {
    if (word == "|") {
      if (now != ++bars * eighths_per_bar) throw Error("bar {} of \"{}\" has the wrong length", bars, text);
      continue;
    }
    const std::size_t colon = word.find(':');
    const int length = std::stoi(word.substr(colon + 1));
    if (word.front() != '-') notes.push_back({pitch_of(word.substr(0, colon)), now, length});
    now += length;
  }
  return notes;
}

int Chord::bass(int lowest) const { return lowest + semitones_up(lowest, root); }

std::vector<int> Chord::tones(int lowest, int count) const {
  std::vector<int> pitches;
  for (int pitch = lowest; std::ssize(pitches) < count; ++pitch) {
    const int interval = semitones_up(root, pitch);
    if (interval == 0 || interval == third || interval == fifth) pitches.push_back(pitch);
  }
  return pitches;
}

std::vector<Chord> parse_chords(std::string_view text) {
  std::vector<Chord> chords;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    std::string_view quality = word;
    const int root = take_pitch_class(quality);
    if (!quality.empty() && quality != "m" && quality != "sus") throw Error("\"{}\" is not a chord", word);
    chords.push_back({root, quality.empty() ? 4 : quality == "m" ? 3 : 5});
  }
  return chords;
}

}  // namespace myriad::soundsmith
