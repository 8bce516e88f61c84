#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <format>

#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "engine/model/placement.hpp"
#include "game/content/content.hpp"
#include "game/content/layout.hpp"
#include "game/content/model_shelf.hpp"
#include "game/content/mods.hpp"
#include "tests/plain_ship.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::content {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Mod : public testing::Test {
 protected:
  ShipType load_ship(const std::string& model, const std::string& keys = "",
                     const std::string& base = "concord_fighter") const {
    folder.write("models/new.obj", model);
    folder.write("ships/a.toml", "based_on = '" + base + "'\nmodel = 'models/new.obj'\n" + keys);
    return load_content(layers)->ships.back();
  }

  std::vector<std::string> faults() const {
    Faults found;
    ModelShelf shelf(layers.folders.front());
    read_content(layers, found, shelf);
    return found.lines();
  }

  ScratchFolder folder;
  Layers layers = with_mods(base_layers(), {{folder.path().string()}, false});
};

std::vector<glm::vec3> places_of(const ShipType& ship, std::string_view kind) {
  std::vector<glm::vec3> places;
  for (const model::Hardpoint& point : ship.placement->hardpoints) {
    if (model::kind_of(point.name) == kind) places.push_back(point.pose.position);
  }
  return places;
}

MATCHER_P(is_near, place, "") { return glm::distance(arg, place) < 0.01F; }

TEST_F(Mod, APlainShipComesOutTheSameWhateverItsUnitsOriginAndFacing) {
  for (const std::string& model : {plain_ship(), plain_ship(-1, 100), plain_ship(1, 0.01F, {1, 2, 3})}) {
    const ShipType ship = load_ship(model);
    EXPECT_THAT(ship.shape->half_extents(), is_near(glm::vec3{4.5F, 0.6F, 6}));
    EXPECT_THAT(places_of(ship, "drive"),
                testing::UnorderedElementsAre(is_near(glm::vec3{-2.4F, 0, 6}), is_near(glm::vec3{2.4F, 0, 6})));
    ASSERT_EQ(ship.gun_muzzles.size(), 2U);
    EXPECT_LT(ship.gun_muzzles[0].x * ship.gun_muzzles[1].x, -1);
    EXPECT_NEAR(ship.gun_muzzles[0].z, 2.4F, 0.01F);
  }
}

TEST_F(Mod, ItsFileOverrulesTheGuessesAndASensibleSizeIsKept) {
  EXPECT_EQ(load_ship(plain_ship(1, 5)).placement->scale, 1);
  const ShipType ship = load_ship(plain_ship(), "size = 40\nfacing = '+x'");
  EXPECT_THAT(ship.shape->half_extents(), is_near(glm::vec3{20, 2, 15}));
  EXPECT_THAT([&] { load_ship(plain_ship(), "facing = '+x'\nup = '-x'"); },
              testing::ThrowsMessage<Error>(HasSubstr("right angles")));
}

TEST_F(Mod, APlainFrigateGetsTurretsOnItsHull) {
  const ShipType ship = load_ship(obj_box("Hull", {1, 1, 6}), "", "concord_frigate");
  ASSERT_EQ(ship.turrets.size(), 6U);
  for (const Turret& turret : ship.turrets) {
    EXPECT_NEAR(turret.mount.position.y, 10 * up_of(turret.mount.orientation).y, 0.01F);
  }
}

TEST_F(Mod, LeavesTheGamesOwnShipsAsTheyWere) {
  const auto plain = load_content();
  load_ship(plain_ship());
  const auto modded = load_content(layers);
  ModelShelf shelf(layers.folders.front());
  for (std::size_t id = 0; id < plain->ships.size(); ++id) {
    const ShipType& ship = modded->ships[id];
    EXPECT_EQ(ship.name, plain->ships[id].name);
    const model::Model& model = shelf.shape(layers, ship.model);
    if (ship.placement->scale != 1) continue;
    EXPECT_EQ(ship.radius, model.radius) << ship.name;
    EXPECT_EQ(ship.placement->turn, no_rotation) << ship.name;
    EXPECT_EQ(ship.placement->hardpoints.size(), model.hardpoints.size()) << ship.name;
  }
}

TEST_F(Mod, ABrokenShipIsNotBlamedOnTheMissionsThatUseIt) {
  folder.write("ships/concord_fighter.toml", "hull = = 1");
  folder.write("weapons/flak.toml", "kind = 'banana'");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("flak.toml:1: 'kind'"), HasSubstr("concord_fighter.toml:1: ")));
}

TEST_F(Mod, ADamagedModelIsAFaultOrLoadsAndNeverAnythingWorse) {
  folder.write("whole.obj", plain_ship());
  Random random(7);
  for (const std::string_view extension : model_extensions) {
    const std::filesystem::path whole = folder / std::format("ship{}", extension);
    convert_model(folder / "whole.obj", whole);
    int refused = 0;
    for (std::size_t trial = 0; trial < 8; ++trial) {
      std::string bytes = read_file(whole);
      for (std::size_t flip = 0; flip < 4 * trial; ++flip)
        bytes[random.below(bytes.size())] = static_cast<char>(random.below(256));
      bytes.resize(trial < 3 ? bytes.size() * trial / 3 : bytes.size());
      const std::string name = std::format("damaged{}", extension);
      folder.write(name, bytes);
      try {
        EXPECT_GT(ModelShelf("").shape(layers, find_file(layers, name)).radius, 0);
      } catch (const Error& error) {
        EXPECT_THAT(error.what(), HasSubstr(name));
        ++refused;
      }
    }
    EXPECT_GE(refused, 2) << extension;
  }
}

TEST_F(Mod, FilesThatWouldDoNothingAreToldWhereToGo) {
  const std::vector<std::pair<std::string, std::string>> strays{{"ship/a.toml", "should be ships/a.toml"},
                                                                {"Weapons/b.toml", "should be weapons/b.toml"},
                                                                {"ships/c.TOML", "should be ships/c.toml"},
                                                                {"missions/d.toml.txt", "should be missions/d.toml"},
                                                                {"inner/skies/e.toml", "should be skies/e.toml"},
                                                                {"f.toml", "should be f.toml in one of"},
                                                                {"mix.toml", "should be sounds/mix.toml"},
                                                                {"rule.toml", "should be rules.toml"},

                                                                {"ships/Concord_Fighter.toml", "differs only in case"}};
  for (const auto& stray : strays) folder.write(stray.first, "");
  for (const char* harmless : {"README.txt", "LICENSE", "ships/g.toml~", ".git/x.toml", "art/a.blend", "spare.glb",
                               "models/missile.obj", "sounds/missile.wav"})
    folder.write(harmless, "");
  Faults found;
  EXPECT_THAT(
      check_layout(layers, 1, {find_file(layers, "models/missile.glb")}, found),
      ElementsAre(
          (folder / "models/missile.obj: warning: nothing names this file; the game reads models/missile.glb").string(),
          HasSubstr("sounds/missile.wav: warning: "),
          (folder / "spare.glb: warning: nothing names this file").string()));
  EXPECT_EQ(found.lines().size(), strays.size());
  for (const auto& [file, advice] : strays) {
    EXPECT_THAT(found.lines(),
                testing::Contains(testing::AllOf(testing::StartsWith((folder / file).string()), HasSubstr(advice))));
  }
}

TEST_F(Mod, InstalledOnesLieBetweenTheGameAndTheNamedOnes) {
  for (const char* name : {"myriad/mods/b/rules.toml", "myriad/mods/c/rules.toml", "myriad/mods/a/rules.toml"})
    folder.write(name, "");
  const auto installed = [&](const char* name) { return (folder / "myriad/mods" / name).string(); };
  setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
  EXPECT_THAT(with_mods({{"game"}}, {{installed("a")}}).folders,
              ElementsAre("game", installed("b"), installed("c"), installed("a")));
  EXPECT_THAT(with_mods({{"game"}}, {.installed = false}).folders, ElementsAre("game"));
}

TEST_F(Mod, OneThatIsADirectoryTooDeepIsRefused) {
  folder.write("inner/ships/concord_fighter.toml", "hull = 200");
  EXPECT_THAT([&] { load_content(layers); },
              testing::ThrowsMessage<Error>(HasSubstr("should be ships/concord_fighter.toml")));
}

TEST_F(Mod, MayHoldExactlyTheLimitOfFiles) {
  folder.write("rules.toml", "");
  for (std::size_t index = 1; index < max_mod_files; ++index) folder.write(std::format("art/{}.png", index), "");
  Faults found;
  check_layout(layers, 1, {}, found);
  EXPECT_THAT(found.lines(), ElementsAre());
  folder.write("art/0.png", "");
  check_layout(layers, 1, {}, found);
  EXPECT_THAT(found.lines(), ElementsAre(HasSubstr("over the limit of 10000 files")));
}

TEST_F(Mod, MayAddAThousandWeaponsAndTheNextIsNamedWithItsMod) {
  for (int index = 0; index <= 1000; ++index)
    folder.write(std::format("weapons/w{:04}.toml", index), "based_on = 'light_laser'");
  EXPECT_THAT(
      faults(),
      ElementsAre((folder / "weapons/w1000.toml: is over the limit of 1000 weapons that mods may add").string()));
}

TEST_F(Mod, AnEmptyOrIncompleteMissionIsToldWhatItLacks) {
  folder.write("missions/new.toml", "");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("the file is empty")));
  folder.write("missions/new.toml", "title = 'New'");
  EXPECT_THAT(faults(), testing::Each(HasSubstr("is missing")));
  folder.write("missions/new.toml", "based_on = 'survival'\narena_margin = 1");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("'arena_margin' must be a number from 2600 to ")));
}

}  // namespace
}  // namespace myriad::content
