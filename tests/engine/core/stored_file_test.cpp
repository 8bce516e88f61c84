#include "engine/core/stored_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/user_folders.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A sound file starts with its version and ends with a full stop.
StoredFile::Format inspect(const fs::path& file) {
  const std::string text = read_file(file);
  if (!text.ends_with('.')) throw Error("{}: is cut short", file.string());
  return text.starts_with('1') ? StoredFile::Format::known : StoredFile::Format::newer;
}

std::optional<fs::path> find_source(StoredFile& file) {
  std::optional<fs::path> found;
  file.load([&](StoredFile::Source source) { found = source; });
  return found;
}

bool save_text(StoredFile& file, const std::string& text) {
  return file.update([&](StoredFile::Source /*source*/) { return text; });
}

struct Stored : testing::Test {
  StoredFile again() const { return {folder.path(), "save", inspect}; }
  std::string loaded() { return read_file(find_source(file).value_or("nothing")); }

  ScratchFolder folder;
  StoredFile file = again();
};

TEST_F(Stored, AFirstRunIsSilentAndMakesTheFolder) {
  StoredFile deep(folder / "a/b", "save", inspect);
  EXPECT_FALSE(find_source(deep));
  EXPECT_TRUE(save_text(deep, "1 first."));
  EXPECT_EQ(read_file(*find_source(deep)), "1 first.");
  EXPECT_THAT(deep.take_notices(), IsEmpty());
}

TEST_F(Stored, DamagedFilesAreEachKeptAndTheBackupIsUsed) {
  save_text(file, "1 good.");
  for (const char* damage : {"1 go", ""}) {
    folder.write("save", damage);
    EXPECT_EQ(loaded(), "1 good.");
    EXPECT_THAT(file.take_notices(), Contains(HasSubstr("save.damaged-")));
  }
  EXPECT_EQ(read_file(folder / "save.damaged-1"), "1 go");
  EXPECT_EQ(read_file(folder / "save.damaged-2"), "");
  EXPECT_EQ(read_file(folder / "save"), "1 good.");
}

TEST_F(Stored, ADamagedBackupIsKeptToo) {
  folder.write("save", "1 a");
  folder.write("save.bak", "1 b");
  EXPECT_FALSE(find_source(file));
  EXPECT_TRUE(save_text(file, "1 new."));
  EXPECT_EQ(read_file(folder / "save.bak.damaged-1"), "1 b");
}

TEST_F(Stored, ANewerFileIsNeverOverwritten) {
  EXPECT_FALSE(find_source(file));
  folder.write("save", "2 written meanwhile.");
  EXPECT_FALSE(save_text(file, "1 old."));
  EXPECT_FALSE(find_source(file));
  EXPECT_FALSE(save_text(file, "1 old."));
  EXPECT_EQ(read_file(folder / "save"), "2 written meanwhile.");
  EXPECT_THAT(file.take_notices(), ElementsAre(HasSubstr("newer version")));
}

TEST_F(Stored, ALinkStaysALink) {
  folder.write("synced/real", "1 old.");
  fs::create_symlink("synced/real", folder / "save");
  save_text(file, "1 new.");
  folder.write("synced/real", "1 ne");
  EXPECT_EQ(loaded(), "1 new.");
  EXPECT_TRUE(fs::is_symlink(folder / "save"));
  EXPECT_EQ(read_file(folder / "synced/real"), "1 new.");
}

TEST_F(Stored, AFullDiskLosesNothing) {
  save_text(file, "1 old.");
  const auto save_past_the_limit = [&] {
    const rlimit limit{100, 100};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::_Exit(!save_text(file, "1" + std::string(1000, '.')) && file.take_notices().size() == 1 ? 0 : 1);
  };
  EXPECT_EXIT(save_past_the_limit(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(loaded(), "1 old.");
  EXPECT_FALSE(fs::exists(folder / "save.tmp"));
}

TEST_F(Stored, AKillAtAnyMomentLosesNothing) {
  const std::array texts{"1" + std::string(200'000, 'a') + ".", "1" + std::string(100'000, 'b') + "."};
  save_text(file, texts[0]);
  for (int round = 0; round < 30; ++round) {
    const pid_t saver = fork();
    ASSERT_GE(saver, 0);
    if (saver == 0) {
      for (std::size_t turn = 0;; ++turn) save_text(file, texts[turn % 2]);
    }
    usleep(500 + (round * 370));
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    ASSERT_TRUE(std::ranges::count(texts, loaded()) == 1);
  }
  EXPECT_THAT(file.take_notices(), IsEmpty());
}

TEST_F(Stored, AReadOnlyHomeIsANotice) {
  save_text(file, "1 old.");
  fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::remove);
  const auto play = [&] {
    constexpr uid_t nobody = 65534;
    if (getuid() == 0 && setuid(nobody) != 0) std::_Exit(2);
    std::_Exit(loaded() == "1 old." && !save_text(file, "1 new.") && file.take_notices().size() == 1 ? 0 : 1);
  };
  EXPECT_EXIT(play(), testing::ExitedWithCode(0), "");
  fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::add);
}

TEST(UserFolders, FollowXdgThenTheHomeAndMayBeMissing) {
  setenv("HOME", "/home/Zoë K", 1);
  setenv("XDG_CONFIG_HOME", "/etc/mine", 1);
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_EQ(user_config_folder(), "/etc/mine/myriad");
  EXPECT_EQ(user_data_folder(), "/home/Zoë K/.local/share/myriad");
  unsetenv("HOME");
  StoredFile homeless(user_data_folder(), "save", inspect);
  EXPECT_FALSE(find_source(homeless));
  EXPECT_FALSE(save_text(homeless, "1."));
  EXPECT_THAT(homeless.take_notices(), ElementsAre(HasSubstr("no home")));
}

}  // namespace
}  // namespace myriad
