#include <gmock/gmock.h>

#include <locale>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "game/settings/action_table.hpp"
#include "game/settings/gamepad_file.hpp"
#include "game/settings/keys.hpp"
#include "game/settings/settings_file.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::settings {
namespace {

using input::Control;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

std::string first_version() { return read_file(get_source_path("tests/game/settings/version_1.toml")); }

struct SettingsToml : testing::Test {
  Settings& load(std::span<const Override> overrides = {}) {
    file.emplace(folder.path(), overrides);
    notices = file->take_notices();
    return file->settings();
  }
  Settings& load_text(std::string_view typed) {
    folder.write("settings.toml", typed);
    return load();
  }
  std::string text() const { return read_file(folder / "settings.toml"); }

  ScratchFolder folder;
  std::optional<SettingsFile> file;
  std::vector<std::string> notices;
};

TEST_F(SettingsToml, AFirstRunWritesTheDefaults) {
  load();
  EXPECT_THAT(text(), HasSubstr("\nversion = 1\n"));
  EXPECT_TRUE(load() == defaults());
  EXPECT_THAT(notices, IsEmpty());
}

TEST_F(SettingsToml, AFileOfTheFirstVersionOpensWhole) {
  Settings expected{true,  2,    false, 144,   Quality::medium,
                    0.75F, 72,   1.25F, 0.9F,  0.8F,
                    0.35F, 0.6F, true,  0.25F, false,
                    false, 1.6F, true,  0.7F,  true,
                    0.22F, 2.2F, 0.03F, 1,     {"Flight Stick", "Manette des gaz n°2"}};
  const Settings& loaded = load_text(first_version());
  EXPECT_THAT(notices, IsEmpty());
  expected.bindings = loaded.bindings;
  EXPECT_TRUE(loaded == expected);
  EXPECT_THAT(
      loaded.bindings.of(Action::faster),
      ElementsAre(input::key('W'), Control::scroll_up, Control::left_stick_up, input::joystick_axis(1, 2, false)));
  EXPECT_THAT(loaded.bindings.of(Action::flare),
              ElementsAre(input::key(','), nth_after(Control::mouse_left, 3), Control::pad_b,
                          input::joystick_hat(0, 1, input::HatWay::left)));
  EXPECT_EQ(loaded.bindings.of(Action::focus), Slots{});
}

TEST_F(SettingsToml, EverySettingComesBackInALocaleWithDecimalCommas) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new Commas});
  Settings chosen = load_text(first_version());
  chosen.joysticks[3] = "\"Odd\" #1 \\ 星";
  load_text("version = 1") = chosen;
  file->save();
  EXPECT_TRUE(load() == chosen);
  EXPECT_THAT(notices, IsEmpty());
  std::locale::global(before);
}

TEST_F(SettingsToml, ABadLineIsNamedCostsOnlyItselfAndSurvivesASave) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"shake = 7", "'shake' must be a number from 0 to 1; 1 is used for now"},
           {"shake = 0,5", "'shake' must be a number from 0 to 1; 1 is used for now"},
           {"shake = nan", "'shake' must be a number from 0 to 1; 1 is used for now"},
           {"vsync = \"no\"", "'vsync' must be true or false, without quotes; true is used for now"},
           {"monitor = 1.5", "'monitor' must be a whole number from 1 to 16; 1 is used for now"},
           {"quality = \"high", R"('quality' must be "auto", "low", "medium" or "high"; "auto" is used for now)"},
           {"bind_focus = \"Fx\"",
            R"('bind_focus' names 'Fx', which is no key, button or axis; "F, Pad X" is used for now)"},
           {"bind_pause = \"Enter\"", R"('bind_pause' names 'Enter', which is kept for 'confirm'; "" is used for now)"},
           {"shkae = 0", "unknown key 'shkae'; the nearest is 'shake'"},
           {"hrtf = false", "'hrtf' is set on line 1 already, so this line is ignored"},
           {"quality = “high”",
            "a curly quote, a no-break space or the like makes this line invalid, so it is ignored"},
           {"[sound", "this is not 'key = value', so the line is ignored"},
           {"{} %s", "this is not 'key = value', so the line is ignored"},
       }) {
    Settings& loaded = load_text("hrtf = true\n" + line + "\nmusic_volume = 0.5  # quiet\n");
    EXPECT_THAT(notices, ElementsAre(EndsWith("settings.toml:2: " + cause)));
    EXPECT_TRUE((loaded == Settings{.music_volume = 0.5F, .hrtf = true})) << line;
    loaded.music_volume = 0.25F;
    file->save();
    EXPECT_EQ(text(), "hrtf = true\n" + line + "\nmusic_volume = 0.25  # quiet\n");
  }
}

TEST_F(SettingsToml, ChoosingASettingInTheGameMendsItsLine) {
  load_text("shake = 0,5\n").shake = 0.5F;
  file->save();
  EXPECT_EQ(text(), "shake = 0.5\n");
}

TEST_F(SettingsToml, AFileSavedOnWindowsReadsTheSameAndKeepsItsLineEndings) {
  Settings& loaded = load_text("\xef\xbb\xbf# r\xe9glages\r\n\t\"shake\"=0 # \xe9\r\nquality = 'High'");
  EXPECT_THAT(notices, IsEmpty());
  EXPECT_TRUE((loaded == Settings{.quality = Quality::high, .shake = 0}));
  loaded.hrtf = true;
  file->save();
  EXPECT_THAT(text(), EndsWith("'High'\r\nhrtf = true\r\n"));
}

TEST_F(SettingsToml, FlagsAreNotSavedAndEditsDuringARunAreKept) {
  const std::array<Override, 1> flags{[](Settings& settings) { settings.master_volume = 0; }};
  Settings& loaded = load(flags);
  EXPECT_EQ(loaded.master_volume, 0);
  folder.write("settings.toml", "flashes = false\n");
  loaded.vsync = false;
  file->save();
  EXPECT_TRUE((load() == Settings{.vsync = false, .flashes = false}));
}

TEST_F(SettingsToml, DamageBringsTheBackupBack) {
  load().field_of_view = 80;
  file->save();
  const std::string whole = text();
  for (const std::string& damage : {std::string(), std::string(500, '\0'), std::string("\x89PNG ]]\n"),
                                    whole.substr(0, whole.find("vsync") + 3), whole + std::string(70'000, '#')}) {
    EXPECT_EQ(load_text(damage).field_of_view, 80);
    EXPECT_THAT(notices, Contains(HasSubstr("backup")));
  }
  EXPECT_EQ(read_file(folder / "settings.toml.damaged-3"), "\x89PNG ]]\n");
}

TEST_F(SettingsToml, ANewerFileIsLeftAlone) {
  load_text("version = 2\nshake = 'gentle'\n").hrtf = true;
  file->save();
  EXPECT_THAT(notices, ElementsAre(HasSubstr("newer version")));
  EXPECT_EQ(text(), "version = 2\nshake = 'gentle'\n");
}

TEST_F(SettingsToml, NoSlipOfOneCharacterCostsMoreThanTwoLines) {
  const std::string clean = first_version();
  const Settings meant = load_text(clean);
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    constexpr std::string_view slips = "\"'[]{}=#,.\\ \n\x01\xff";
    std::string typed = clean;
    const std::size_t body = clean.find("fullscreen");
    typed[body + random.below(typed.size() - body)] = slips[random.below(slips.size())];
    const Settings& loaded = load_text(typed);
    ASSERT_LE(std::ranges::count_if(keys(), [&](const Key& key) { return key.write(loaded) != key.write(meant); }), 2);
    ASSERT_EQ(text(), typed);
  }
}

TEST(Bindings, TheDefaultsHaveNoConflicts) {
  const Bindings bindings;
  for (const auto& [action, control] : default_bindings()) {
    EXPECT_THAT(bindings.conflicts(action, control), IsEmpty()) << facts_of(action).name;
  }
}

TEST(Bindings, AControlConflictsOnlyWhereBothActionsAreRead) {
  Bindings bindings;
  bindings.bind(Action::guns, 0, Control::space);
  EXPECT_THAT(bindings.conflicts(Action::guns, Control::space), ElementsAre(Action::drift));
  EXPECT_THAT(bindings.conflicts(Action::play, Control::space), IsEmpty());
}

TEST(Bindings, HalfOfAnAxisTakesTheOtherHalfAlong) {
  Bindings bindings;
  bindings.bind(Action::slower, 3, input::joystick_axis(1, 2, false));
  EXPECT_EQ(bindings.of(Action::faster)[3], input::joystick_axis(1, 2, true));
  bindings.bind(Action::roll_left, 2, Control::left_trigger);
  EXPECT_EQ(bindings.of(Action::roll_right)[2], Control::left_stick_right);
}

TEST(Bindings, NothingThatCanBeBoundTakesTheMenusAway) {
  Bindings bindings;
  for (const ActionFacts& facts : action_table()) bindings.parse(facts.action, "");
  const auto left = bindings.listed();
  for (const input::Device device : {input::Device::keyboard_and_mouse, input::Device::gamepad}) {
    const input::Frame hands{.device = device};
    for (const Action action : {Action::pause, Action::up, Action::down, Action::left, Action::right, Action::confirm,
                                Action::back, Action::next_tab}) {
      const auto control = input::Actions<Action>(hands, left).control_for(action);
      ASSERT_TRUE(control) << facts_of(action).name;
      EXPECT_THROW(bindings.parse(Action::fullscreen, stored_name(*control)), Error);
    }
  }
}

TEST_F(SettingsToml, ANewerFileOfAnySizeIsLeftAloneAndTheBackupIsUsed) {
  load().field_of_view = 72;
  file->save();
  const std::string newer = "version = 2\n" + std::string(100'000, '\0');
  EXPECT_EQ(load_text(newer).field_of_view, 72);
  file->settings().shake = 0;
  file->save();
  EXPECT_TRUE(text() == newer);
}

TEST(GamepadFile, ASavedMappingOverridesTheEnvironmentAndKeepsTheOtherLines) {
  const ScratchFolder directory;
  const std::string guid = "03000000aaaa0000bbbb000001000000";
  const auto find_name = [&] {
    Faults errors;
    return find_mapping(load_gamepad_mappings(directory.path(), errors), guid).value().name;
  };
  setenv("SDL_GAMECONTROLLERCONFIG", (guid + ",Environment,a:b0,").c_str(), 1);
  directory.write("gamecontrollerdb.txt", "# mine");
  EXPECT_EQ(find_name(), "Environment");
  save_gamepad_mapping(directory.path(), {guid, "Saved", {{"a", "b1"}}});
  EXPECT_EQ(find_name(), "Saved");
  EXPECT_THAT(read_file(directory / "gamecontrollerdb.txt"), testing::StartsWith("# mine\n"));
  unsetenv("SDL_GAMECONTROLLERCONFIG");
}

}  // namespace
}  // namespace myriad::settings
