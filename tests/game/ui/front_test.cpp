// The screens outside battle, over the game's own content.
#include <algorithm>

#include "engine/core/random.hpp"
#include "game/sim/stage.hpp"
#include "game/ui/front/front_end.hpp"
#include "tests/game/ui/menu_bench.hpp"
#include "tests/game/ui/vertex_kind.hpp"

namespace myriad::ui {
namespace {

using input::Control;
using input::key;

class Front : public MenuBench {
 protected:
  void run(MenuFrame& frame) override { wishes = front.run(frame, *content, progress); }

  void win_everything() {
    for (const content::Mission* mission : campaign)
      add_victory(progress, mission->name, {content::Medal::gold, {}, true, 99'999, 300});
  }

  std::shared_ptr<const content::Content> content = content::load_content();
  std::vector<const content::Mission*> campaign = campaign_of(*content);
  progress::Progress progress;
  FrontEnd front{{}, 1};
  FrontWishes wishes;
};

TEST_F(Front, OnePressStartsAFight) {
  tap({Control::pad_a});
  ASSERT_TRUE(wishes.launch);
  EXPECT_EQ(wishes.launch->mission, "fleet_battle");
}

TEST_F(Front, AGamepadReachesTheFirstMissionAndNoLockedOne) {
  tap({Control::dpad_down, Control::pad_a, Control::dpad_right, Control::pad_a});
  EXPECT_EQ(front.route().screen, FrontId::campaign);
  tap({Control::dpad_left, Control::pad_a, Control::dpad_up, Control::dpad_right, Control::dpad_down, Control::pad_a});
  ASSERT_TRUE(wishes.launch);
  EXPECT_EQ(wishes.launch->mission, campaign.front()->name);
  EXPECT_EQ(wishes.launch->difficulty, content::Difficulty::hard);
}

TEST_F(Front, TheArrowKeysReachEveryStar) {
  std::vector<std::string> reached{campaign.front()->name};
  for (std::size_t from = 0; from < reached.size(); ++from) {
    for (const Control way : {Control::up, Control::down, Control::left, Control::right}) {
      front.go_to({FrontId::campaign, reached[from]});
      tap({way});
      if (!std::ranges::contains(reached, front.route().mission)) reached.push_back(front.route().mission);
    }
  }
  EXPECT_EQ(reached.size(), campaign.size());
}

TEST_F(Front, TheHangarShowsALockedShipButLaunchesOnlyAnUnlockedOne) {
  const auto look_and_launch = [&] {
    front.go_to({FrontId::hangar, campaign.front()->name});
    tap({Control::left});
    play();
    const std::string shown = wishes.showcase->ship->name;
    tap({Control::escape, Control::enter});
    return shown == wishes.launch.value().ship;
  };
  EXPECT_FALSE(look_and_launch());
  win_everything();
  EXPECT_TRUE(look_and_launch());
}

TEST_F(Front, ASkirmishIsLaunchedAsItWasSetUp) {
  front.go_to({FrontId::skirmish});
  tap({Control::down, Control::left, Control::left, Control::left});
  EXPECT_THAT(progress.choices.skirmish.ships, testing::ElementsAre(1, 1));
  tap({Control::down, Control::down, key('3'), key('7'), Control::down, Control::right, Control::down, Control::down,
       Control::right});
  for (int row = 0; row < 6; ++row) tap({Control::up});
  tap({Control::enter});
  ASSERT_TRUE(wishes.launch);
  EXPECT_THAT(wishes.launch->fleet_sizes, testing::ElementsAre(1U, 37U));
  EXPECT_THAT(wishes.launch->carriers, testing::ElementsAre(1U, 0U));
  EXPECT_EQ(wishes.launch->ship, "dominion_fighter");
}

TEST_F(Front, EveryScreenOfEveryMissionKeepsInsideTheSmallestCanvas) {
  win_everything();
  picture = smallest_canvas;
  interface_scale = 2;
  for (const content::Mission& mission : content->missions) {
    for (std::size_t screen = 0; screen < front_names.size(); ++screen) {
      front.go_to({static_cast<FrontId>(screen), mission.name});
      play();
      for (const ImDrawVert& vertex : ImGui::GetDrawData()->CmdLists[0]->VtxBuffer) {
        ASSERT_TRUE(!is_glyph_vertex(context, vertex) ||
                    (Area{{0, 0}, smallest_canvas}.holds({vertex.pos.x, vertex.pos.y})))
            << front_names[screen] << " " << mission.name;
      }
    }
  }
}

TEST_F(Front, NoOrderOfPressesLaunchesABattleThatCannotBeMade) {
  constexpr std::array controls{Control::up,    Control::down,  Control::down,   Control::left,       Control::right,
                                Control::right, Control::enter, Control::escape, Control::mouse_left, key('7')};
  Random random(3);
  int launches = 0;
  for (int press = 0; press < 1500; ++press) {
    if (press % 50 == 0) front.go_to({static_cast<FrontId>(random.below(front_names.size())), "gone"});
    if (press == 750) win_everything();
    const Control control = controls[random.below(controls.size())];
    if (control == Control::mouse_left) point_at({random.between(0, 1280), random.between(0, 720)});
    tap({control});
    if (!wishes.launch) continue;
    ++launches;
    wishes.launch->rocks = std::min(wishes.launch->rocks, 100U);
    ASSERT_NO_THROW(sim::make_stage(content, *wishes.launch));
  }
  EXPECT_GT(launches, 20);
}

TEST_F(Front, AQuickBattleIgnoresTheDifficultyChosenElsewhere) {
  progress.choices.difficulty = content::Difficulty::hard;
  tap({Control::pad_a});
  EXPECT_EQ(wishes.launch.value().difficulty, content::Difficulty::normal);
}

TEST_F(Front, TenTimesTheMissionsDoNotDoubleTheStarMapsGeometry) {
  const auto count_indices = [&](int mission_count) {
    auto crowded = std::make_shared<content::Content>(*content);
    Random random(1);
    for (int index = 0; index < mission_count; ++index) {
      content::Mission& mission = crowded->missions.emplace_back(*campaign.front());
      mission.name = std::to_string(index);
      mission.chapter->place = {random.unit(), random.unit()};
    }
    const auto original = std::exchange(content, crowded);
    front.go_to({FrontId::campaign});
    play();
    content = original;
    return ImGui::GetDrawData()->TotalIdxCount;
  };
  EXPECT_LT(count_indices(1000), 2 * count_indices(100));
}

}  // namespace
}  // namespace myriad::ui
