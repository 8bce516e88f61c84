#include <gmock/gmock.h>

#include <numeric>

#include "engine/audio/sound_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "tests/engine/audio/recording.hpp"
#include "tools/soundsmith/catalogue.hpp"
#include "tools/soundsmith/music/score.hpp"
#include "tools/soundsmith/vorbis.hpp"

namespace myriad::soundsmith {
namespace {

using audio::level_of;
using audio::peak_of;
using audio::steps_of;
using testing::ElementsAre;
using testing::FieldsAre;

std::filesystem::path sounds() { return data_directory() / "assets/sounds"; }

std::vector<float> first_channel(const Recipe& recipe) {
  audio::SoundFile file(sounds() / recipe.path);
  const audio::Samples samples = file.read(file.frames());
  std::vector<float> channel(file.frames());
  for (std::size_t index = 0; index < channel.size(); ++index) {
    channel[index] = samples.values[index * static_cast<std::size_t>(samples.channels)];
  }
  return channel;
}

TEST(Notation, ReadsMelodies) {
  EXPECT_THAT(parse_melody("C4:3 -:1 Bb3:4 | F#5:8"),
              ElementsAre(FieldsAre(60, 0, 3), FieldsAre(58, 4, 4), FieldsAre(78, 8, 8)));
  EXPECT_THROW(parse_melody("C4:8 | D4:7"), Error);
  EXPECT_DOUBLE_EQ(hertz_of(pitch_of("A5")), 880);
}

TEST(Notation, VoicesChordsFromAnyNote) {
  const std::vector<Chord> chords = parse_chords("Dm Bb Asus");
  EXPECT_THAT(chords[0].tones(60, 4), ElementsAre(62, 65, 69, 74));
  EXPECT_THAT(chords[1].tones(60, 3), ElementsAre(62, 65, 70));
  EXPECT_THAT(chords[2].tones(60, 3), ElementsAre(62, 64, 69));
  EXPECT_EQ(chords[1].bass(36), 46);
  EXPECT_THROW(parse_chords("Dm7"), Error);
}

TEST(Score, EveryLongNoteBelongsToItsChord) {
  std::vector<Section> sections = battle_score();
  sections.insert(sections.end(), {victory_score(), defeat_score()});
  for (const Section& section : sections) {
    for (const std::vector<Note>& line : {section.melody, section.descant}) {
      for (const Note& note : line) {
        const Chord& chord = section.chords.at(static_cast<std::size_t>(note.start / eighths_per_bar));
        if (note.length > 2) {
          EXPECT_THAT(chord.tones(note.pitch, 1), ElementsAre(note.pitch)) << "at eighth " << note.start;
        }
      }
    }
  }
}

TEST(Files, HaveHeadroomAndNoOffsetOrClickAtTheirEnds) {
  for (const Recipe& recipe : catalogue()) {
    SCOPED_TRACE(recipe.path);
    const std::vector<float> samples = first_channel(recipe);
    EXPECT_LT(peak_of(samples), 1);
    EXPECT_GT(level_of(samples), -28);
    EXPECT_LT(std::abs(std::reduce(samples.begin(), samples.end(), 0.0)) / static_cast<double>(samples.size()), 0.002);

    const bool layer = samples.size() > samples_in(60);
    if (layer || recipe.path.starts_with("loops/")) {
      const float largest_nearby = peak_of(steps_of(std::span(samples).last(samples_in(0.02))));
      EXPECT_LT(std::abs(samples.front() - samples.back()), 1.5F * largest_nearby);
    } else {
      EXPECT_LT(std::max(std::abs(samples.front()), std::abs(samples.back())), 0.003F);
    }
  }
}

// Compares the sound rather than the bytes, which depend on the versions of libm and libvorbis.
// The music is left out because it takes half a minute to make.
TEST(Files, AreWhatTheSynthesiserMakes) {
  for (const Recipe& recipe : catalogue()) {
    if (recipe.path.starts_with("music/")) continue;
    SCOPED_TRACE(recipe.path);
    const std::vector<float> stored = first_channel(recipe);
    const Signal made = recipe.make().front();
    ASSERT_EQ(made.size(), stored.size());
    std::vector<float> error(stored.size());
    std::ranges::transform(made.samples, stored, error.begin(),
                           [](double one, float other) { return static_cast<float>(one) - other; });
    EXPECT_LT(level_of(error), level_of(stored) - 9);
  }
}

TEST(Files, EncodeToTheSameBytesEachTime) {
  const std::vector<Recipe> recipes = catalogue();
  const Recipe& recipe = *std::ranges::find(recipes, std::string_view("cockpit/locked.ogg"), &Recipe::path);
  EXPECT_EQ(encode_vorbis(recipe.make(), recipe.quality), encode_vorbis(recipe.make(), recipe.quality));
}

TEST(Files, FitInEightMegabytes) {
  std::uintmax_t bytes = 0;
  for (const Recipe& recipe : catalogue()) bytes += std::filesystem::file_size(sounds() / recipe.path);
  EXPECT_LT(bytes, 8'000'000);
}

}  // namespace
}  // namespace myriad::soundsmith
