#include "game/content/content.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <fstream>
#include <numbers>
#include <regex>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "game/content/mods.hpp"

namespace myriad::content {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A copy of the game's content, to break.
class EditedContent : public testing::Test {
 protected:
  EditedContent() {
    const fs::path assets = data_directory() / "assets";
    fs::create_directories(folder_);
    for (const char* name : {"rules.toml", "weapons", "ships", "missions"}) fs::copy(assets / name, folder_ / name);
  }
  ~EditedContent() override { fs::remove_all(folder_); }

  /// Replaces the first match of `pattern`, and returns "file:line: ".
  std::string edit(const std::string& file, const std::string& pattern, const std::string& text) const {
    const std::string before = read_file(folder_ / file);
    std::smatch found;
    EXPECT_TRUE(std::regex_search(before, found, std::regex(pattern))) << pattern;
    std::ofstream(folder_ / file, std::ios::binary) << found.prefix() << text << found.suffix();
    return std::format("{}:{}: ", (folder_ / file).string(), std::ranges::count(found.prefix().str(), '\n') + 1);
  }

  std::string fault() const {
    try {
      load_content(with_mods(base_layers(), {{folder_.string()}, false}));
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  }

  fs::path folder_ = fs::temp_directory_path() / std::format("myriad-content-{}", getpid());
};

struct Breakage {
  std::string file;
  std::string pattern;
  std::string text;
  std::string cause;
};

class BrokenContent : public EditedContent, public testing::WithParamInterface<Breakage> {};

TEST_P(BrokenContent, IsRefusedInOneLineWithFileLineAndCause) {
  const std::string place = edit(GetParam().file, GetParam().pattern, GetParam().text);
  EXPECT_THAT(fault(),
              testing::AllOf(testing::StartsWith(place), HasSubstr(GetParam().cause), testing::Not(HasSubstr("\n"))));
}

constexpr const char* bomber = "ships/concord_bomber.toml";
constexpr const char* battle = "missions/fleet_battle.toml";

INSTANTIATE_TEST_SUITE_P(
    Content, BrokenContent,
    testing::Values(Breakage{bomber, "mass =", "masse = 1\nmass =", "unknown key 'masse'; the nearest is 'mass'"},
                    Breakage{bomber, "grip =", "gripp =", "unknown key 'gripp'; the nearest is 'grip'"},
                    Breakage{bomber, "hull = .*", "hull = -5", "'hull' must be a number from 1 to"},
                    Breakage{bomber, "fleet = .*", "fleet = \"Concord\"", "must be a name in small letters"},
                    Breakage{bomber, "hull = .*", "hull = nan", "'hull' must be a number"},
                    Breakage{bomber, "hull = .*", "hull = true", "'hull' must be a number"},
                    Breakage{bomber, "hull = .*", "hull = \"100\"", "'hull' must be a number"},
                    Breakage{bomber, "hull = .*", "hull = = 3", "value"},
                    Breakage{bomber, "flares = .*", "flares = 2.5", "must be a whole number from 0 to 200"},
                    Breakage{bomber, "full_speed = .*", "full_speed = 20", "'full_speed' must be a number from"},
                    Breakage{bomber, "class = .*", "class = \"a\\nb\"", "must be one of: interceptor, fighter"},
                    Breakage{bomber, "gun = .*", "gun = \"{}\"", "'gun' is '{}', "},
                    Breakage{bomber, "gun = .*", "gun = \"torpedo\"", "wrong kind of weapon"},
                    Breakage{bomber, "model = .*", "model = \"models/none.glb\"", "none.glb' is missing"},
                    Breakage{bomber, "model = .*", "model = \"models/../../x.glb\"", "leaves the mod's folder"},
                    Breakage{bomber, "model = .*", "model = \"rules.toml\"", "'model' cannot be used"},
                    Breakage{"ships/concord_frigate.toml", "model = .*", "model = \"models/concord_carrier.glb\"",
                             "reactor"},
                    Breakage{"weapons/flak.toml", "speed =", "hull = 1\nspeed =", "unknown key 'hull'"},
                    Breakage{"rules.toml", "attackers = 2", "attackers = 9", "from 0 to 8"},
                    Breakage{battle, "start = \\[", "start = [1, ", "must be 3 numbers"},
                    Breakage{battle, "concord_bomber", "dominion_bomber", "is not of the fleet 'concord'"},
                    Breakage{battle, "concord_bomber", "concord_frigate", "must be a small ship"},
                    Breakage{battle, "\"strike\"", "\"wing\"", "must be one of: intercept, escort, strike, defend"}));

TEST_F(EditedContent, NamesAnOversizedFile) {
  fs::resize_file(folder_ / "rules.toml", 2'000'000);
  EXPECT_THAT(fault(), HasSubstr("rules.toml: is larger than the limit"));
}

TEST_F(EditedContent, ReadsWholeAndDecimalNumbersAndWindowsFilesAlike) {
  edit(bomber, "hull = .*\n", "hull = 77\r\n");
  edit(bomber, "shield = .*", "shield = 77.0");
  edit(bomber, "flares = .*", "flares = 7.0");
  edit(bomber, "^", "\xef\xbb\xbf");
  const auto content = load_content(with_mods(base_layers(), {{folder_.string()}, false}));
  const ShipType& type = content->ships[find_ship_type(*content, "concord", ShipClass::bomber).value()];
  EXPECT_EQ(type.hull, 77);
  EXPECT_EQ(type.shield, 77);
  EXPECT_EQ(type.flares, 7);
}

TEST_F(EditedContent, TurnsConesIntoCosines) {
  edit("rules.toml", "gun_cone_degrees = .*", "gun_cone_degrees = 30");
  edit("rules.toml", "lock_cone_degrees = .*", "lock_cone_degrees = 180");
  const WeaponRules rules = load_content(with_mods(base_layers(), {{folder_.string()}, false}))->rules.weapons;
  EXPECT_FLOAT_EQ(rules.gun_cone, std::numbers::sqrt3_v<float> / 2);
  EXPECT_FLOAT_EQ(rules.lock_cone, -1);
}

TEST(Content, EachFleetHasEveryClassAndACarrierWithAllItsParts) {
  const auto content = load_content();
  for (const Fleet& fleet : find_mission(*content, "fleet_battle").fleets) {
    for (std::size_t index = 0; index < ship_class_count; ++index) {
      EXPECT_TRUE(find_ship_type(*content, fleet.name, static_cast<ShipClass>(index))) << ship_class_names[index];
    }
    const ShipType& carrier = content->ships[find_ship_type(*content, fleet.name, ShipClass::carrier).value()];
    EXPECT_EQ(std::ranges::count(carrier.parts, PartKind::shield, &Part::kind), 2);
    EXPECT_EQ(carrier.hangars.size(), 2U);
    EXPECT_EQ(std::ranges::count(carrier.parts, PartKind::turret, &Part::kind), std::ssize(carrier.turrets));
    EXPECT_EQ(std::ranges::count(carrier.parts, PartKind::section, &Part::kind), std::ssize(carrier.fragments));
  }
  EXPECT_THAT([&] { find_mission(*content, "picnic"); }, testing::ThrowsMessage<Error>(HasSubstr("fleet_battle")));
}

}  // namespace
}  // namespace myriad::content
