#include "game/progress/store.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <format>
#include <thread>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "game/progress/format.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::progress {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using content::Difficulty;
using content::Medal;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

/// What version_1.toml holds. That file never changes: every later game must read it.
Progress first_version() {
  return {
      .victories = {{"first", {Medal::gold, Difficulty::normal, true, 5400, 187}}, {"lost mod", {}}},
      .scores = {{"survival",
                  {{41200, 9, 88, Difficulty::normal, "Kestrel fighter", "2027-01-04 21:30"},
                   {900, 1, 7, Difficulty::easy, "Kestrel fighter", "2027-01-03 08:05"}}}},
      .choices = {.difficulty = Difficulty::hard,
                  .ships = {{"lost mod", "Zoë's \"skiff\""}},
                  .fits = {{"concord_fighter", {.gun = "heavy_cannon"}}},
                  .skirmish = {"", "ember", "dominion", {12, 50'000}, {0, std::nullopt}, false, 2000, 999'999'999}}};
}

class Saves : public testing::Test {
 protected:
  Progress stored() const { return Store(folder.path()).progress(); }

  /// Returns the notices.
  std::vector<std::string> win(const std::string& mission) const {
    Store store(folder.path());
    add_victory(store.progress(), mission, {Medal::bronze});
    store.save();
    return store.take_notices();
  }

  const std::string fixture = read_file(get_source_path("tests/game/progress/version_1.toml"));
  const ScratchFolder folder;
  const fs::path file = folder / "progress.toml";
};

TEST_F(Saves, TheFirstVersionOpensWholeAndSurvivesASave) {
  folder.write("progress.toml", fixture);
  Progress expected = first_version();
  EXPECT_EQ(stored(), expected);
  EXPECT_THAT(win("second"), IsEmpty());
  expected.victories["second"] = {Medal::bronze};
  EXPECT_EQ(stored(), expected);
}

TEST_F(Saves, AFileThatWindowsSavedReadsTheSame) {
  std::string text = "\xef\xbb\xbf";
  for (const char letter : fixture) text += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  folder.write("progress.toml", text.replace(text.find("5400"), 4, "5400.0"));
  EXPECT_EQ(stored(), first_version());
}

TEST_F(Saves, NothingIsWrittenUntilThereIsSomethingToSave) {
  Store store(folder.path());
  store.save();
  EXPECT_TRUE(fs::is_empty(folder.path()));
  EXPECT_THAT(store.take_notices(), IsEmpty());
}

TEST_F(Saves, AFileCutShortAnywhereCountsAsDamaged) {
  for (std::size_t length = 0; length + 1 < fixture.size(); ++length) {
    folder.write("progress.toml", fixture.substr(0, length));
    EXPECT_THROW(read_progress(file), Error) << length;
  }
}

TEST_F(Saves, ADamagedFileIsKeptAsideTheBackupUsedAndThePlayerTold) {
  win("first");
  folder.write("progress.toml", "version = 1\n[end]\n[victories.first]\nmedal = 'platinum'\n");
  Store store(folder.path());
  EXPECT_THAT(store.progress().victories, ElementsAre(Key("first")));
  const std::vector<std::string> notices = store.take_notices();
  EXPECT_THAT(notices, Contains(HasSubstr("progress.toml:4")));
  EXPECT_THAT(notices, Contains(HasSubstr("backup")));
  EXPECT_THAT(read_file(folder / "progress.toml.damaged-1"), HasSubstr("platinum"));
  EXPECT_THAT(win("second"), IsEmpty());
}

TEST_F(Saves, ANewerFileIsNeverOverwrittenWhateverItHolds) {
  for (const std::string newer : {"version = 2\n[end]\n", "version = 7\nvictories = 3\n[pets]\ncat = true\n"}) {
    folder.write("progress.toml", newer);
    EXPECT_THAT(win("first"), ElementsAre(HasSubstr("newer version")));
    EXPECT_EQ(read_file(file), newer);
  }
}

TEST_F(Saves, TwoCopiesOfTheGameLoseNothingOfEachOthers) {
  Store one(folder.path());
  Store other(folder.path());
  add_victory(one.progress(), "both", {Medal::gold, Difficulty::easy, false, 10, 300});
  add_score(one.progress(), "survival", {.score = 5});
  add_victory(other.progress(), "both", {Medal::bronze, Difficulty::hard, true, 20, 400});
  add_score(other.progress(), "survival", {.score = 7});
  one.save();
  other.save();
  add_victory(one.progress(), "later", {});
  one.save();

  const Progress merged = stored();
  EXPECT_EQ(merged.victories.at("both"), (Victory{Medal::gold, Difficulty::hard, true, 20, 400}));
  EXPECT_TRUE(merged.victories.contains("later"));
  EXPECT_THAT(merged.scores.at("survival"), ElementsAre(HighScore{.score = 7}, HighScore{.score = 5}));
}

TEST_F(Saves, AFullDiskLosesNothingAndTheSaveIsMadeOnceThereIsRoom) {
  win("first");
  Store store(folder.path());
  add_victory(store.progress(), "second", {});
  rlimit room{};
  getrlimit(RLIMIT_FSIZE, &room);
  const rlimit full{40, room.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  store.save();
  setrlimit(RLIMIT_FSIZE, &room);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(store.take_notices(), ElementsAre(HasSubstr("could not be saved")));
  EXPECT_THAT(stored().victories, ElementsAre(Key("first")));
  store.save();
  EXPECT_THAT(stored().victories, ElementsAre(Key("first"), Key("second")));
}

TEST_F(Saves, AKillAtAnyMomentLosesNothingThatWasSaved) {
  for (std::uint32_t round = 0; round < 30; ++round) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      // It reports each score once it is saved, and ends by itself if the test has gone.
      close(ends[0]);
      Store store(folder.path());
      std::uint32_t score = 0;
      do {
        score = ++store.progress().victories["first"].score;
        store.save();
      } while (write(ends[1], &score, sizeof score) > 0);
      _exit(0);
    }
    close(ends[1]);
    std::uint32_t saved = 0;
    ASSERT_GT(read(ends[0], &saved, sizeof saved), 0);
    usleep(round * 97);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(ends[0], &saved, sizeof saved) > 0) {
    }
    close(ends[0]);

    Store store(folder.path());
    ASSERT_GE(store.progress().victories["first"].score, saved);
    ASSERT_THAT(store.take_notices(), IsEmpty());
  }
}

TEST_F(Saves, WithNowhereToWriteTheGameGoesOnAndSaysSo) {
  folder.write("home", "a file, so that not even root can make a folder in it");
  for (const std::optional<fs::path>& home : {std::optional(folder / "home/myriad"), std::optional<fs::path>()}) {
    Store store(home);
    add_victory(store.progress(), "first", {});
    store.save();
    store.save();
    EXPECT_THAT(store.take_notices(), ElementsAre(HasSubstr("saved")));
    EXPECT_THAT(store.progress().victories, ElementsAre(Key("first")));
  }
}

TEST_F(Saves, AnyNameIsKeptAndOneThatIsNotUtf8DoesNoHarm) {
  for (const std::string name : {"a.b", "星 \"{}\" \\", "line\nbreak", "widow's", "end"}) {
    EXPECT_THAT(win(name), IsEmpty());
    EXPECT_TRUE(stored().victories.contains(name)) << name;
  }
  win("caf\xe9");
  Store store(folder.path());
  EXPECT_GE(store.progress().victories.size(), 5U);
  EXPECT_THAT(store.take_notices(), IsEmpty());
}

TEST(HighScores, KeepTheBestTenAndAnEarlierTieStaysAhead) {
  Progress progress;
  for (std::uint32_t score = 1; score <= 12; ++score) EXPECT_EQ(add_score(progress, "s", {.score = 10 * score}), 0U);
  EXPECT_EQ(add_score(progress, "s", {.score = 30, .kills = 1}), std::nullopt);
  EXPECT_EQ(add_score(progress, "s", {.score = 120, .kills = 1}), 1U);
  EXPECT_EQ(progress.scores["s"].size(), 10U);
  EXPECT_EQ(progress.scores["s"].back().score, 40U);
}

TEST_F(Saves, CopiesThatSaveAtTheSameTimeLoseNoVictory) {
  constexpr int copy_count = 4;
  constexpr int victories_per_copy = 10;
  {
    std::vector<std::jthread> copies;
    copies.reserve(copy_count);
    for (int copy = 0; copy < copy_count; ++copy) {
      copies.emplace_back([&, copy] {
        for (int index = 0; index < victories_per_copy; ++index) win(std::format("mission {} {}", copy, index));
      });
    }
  }
  EXPECT_EQ(stored().victories.size(), copy_count * victories_per_copy);
}

TEST_F(Saves, ANewerFileIsLeftAloneEvenIfItCannotBeParsed) {
  for (const std::string& text : {"version = 2\nrun = {\n  score = 1,\n}\n"s, "\xef\xbb\xbfversion = 3 # \xff\r\n\xff"s,
                                  "time = 07:32\n'version' = 5000000000\n" + std::string(2'000'000, '#')}) {
    folder.write("progress.toml", text);
    EXPECT_THAT(win("first"), ElementsAre(HasSubstr("newer version")));
    EXPECT_TRUE(read_file(file) == text);
    EXPECT_THAT(files_in(folder.path()), ElementsAre(file));
  }
}

TEST_F(Saves, NamesThatAreNotUtf8ComeBackUnchanged) {
  Store store(folder.path());
  for (const std::string name : {"caf\xe9", "caf\xe8", "café", "\xed\xa0\x80", "caf%E9"}) {
    add_victory(store.progress(), name, {Medal::gold});
    add_score(store.progress(), name, {.score = 1});
    store.progress().choices.ships[name] = name;
    store.progress().choices.fits[name] = {name, name};
  }
  store.progress().choices.skirmish.sky = "\xff";
  store.save();
  EXPECT_EQ(stored(), store.progress());
  EXPECT_EQ(stored().victories.size(), 5U);
}

TEST(BestResult, IsOneRunWhateverTheOrderOfTheWins) {
  std::array<Victory, 4> wins{{{},
                               {Medal::gold, Difficulty::easy, true, 9000, 100},
                               {Medal::bronze, Difficulty::hard, false, 4000, 200},
                               {Medal::bronze, Difficulty::hard, false, 5000, 300}}};
  do {
    Progress progress;
    for (const Victory& victory : wins) add_victory(progress, "first", victory);
    EXPECT_EQ(progress.victories["first"], (Victory{Medal::gold, Difficulty::hard, true, 5000, 300}));
  } while (std::ranges::next_permutation(wins, {}, [](const Victory& victory) { return victory.seconds; }).found);
}

}  // namespace
}  // namespace myriad::progress
