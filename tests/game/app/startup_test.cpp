#include <gmock/gmock.h>

#include <format>

#include "game/app/graphics_quality.hpp"
#include "game/app/mods.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::app {
namespace {

TEST(LoadMods, OnlyTheModsWithErrorsAreLeftOutOfMany) {
  const ScratchFolder directory;
  content::ModChoice choice{.installed = false};
  for (int index = 0; index < 6; ++index) {
    directory.write(std::format("{0}/weapons/gun_{0}.toml", index),
                    index == 1 ? "based_on = 'missing'" : "based_on = 'light_laser'");
    choice.folders.push_back(directory / std::to_string(index));
  }
  directory.write("4/weapons/needs_broken_mod.toml", "based_on = 'gun_1'");
  const LoadedMods loaded = load_mods(choice);
  EXPECT_THAT(loaded.content->layers.folders, testing::ElementsAre(testing::_, choice.folders[0], choice.folders[2],
                                                                   choice.folders[3], choice.folders[5]));
  EXPECT_THAT(loaded.faults, testing::Contains(testing::HasSubstr("was left out")).Times(2));
}

TEST(LoadMods, TheModThatCausesAnErrorInAnotherModsFileIsTheOneLeftOut) {
  const ScratchFolder directory;
  directory.write("0/weapons/own_gun.toml", "based_on = 'light_laser'");
  directory.write("0/ships/dart.toml", "based_on = 'concord_fighter'\narms.gun = 'own_gun'");
  directory.write("1/weapons/own_gun.toml", "based_on = 'missile'");
  const LoadedMods loaded = load_mods({.folders = {directory / "0", directory / "1"}, .installed = false});
  EXPECT_THAT(loaded.content->layers.folders, testing::ElementsAre(testing::_, (directory / "0").string()));
}

TEST(GraphicsQuality, StepsDownAfterEachAllocationErrorUntilThePlayerChoosesAgain) {
  using render::Quality;
  settings::Settings settings{.quality = settings::Quality::high, .render_scale = 2};
  GraphicsQuality graphics(settings, Quality::high);
  std::vector<std::pair<Quality, float>> levels;
  while (graphics.reduce_memory_use()) levels.emplace_back(graphics.get_quality(), graphics.get_render_scale());
  EXPECT_EQ(
      levels,
      (decltype(levels){
          {Quality::high, 1}, {Quality::medium, 1}, {Quality::low, 1}, {Quality::low, 0.5F}, {Quality::low, 0.25F}}));
  settings.render_scale = 1.5F;
  EXPECT_EQ(graphics.get_quality(), Quality::high);
  EXPECT_EQ(graphics.get_render_scale(), 1.5F);
}

}  // namespace
}  // namespace myriad::app
