// The interface over real matches, without a window.
#include "game/ui/interface.hpp"

#include <gmock/gmock.h>
#include <imgui_internal.h>

#include <numeric>
#include <set>

#include "engine/collision/census.hpp"
#include "engine/collision/contact.hpp"
#include "engine/core/random.hpp"
#include "game/match/match.hpp"
#include "game/progress/debrief.hpp"
#include "game/ui/hud/mission.hpp"
#include "game/ui/hud/radar.hpp"
#include "game/ui/menu/page.hpp"
#include "game/ui/overlay/census.hpp"
#include "game/ui/paint/context.hpp"
#include "game/ui/screens/tactical_map.hpp"
#include "game/ui/screens/upgrade.hpp"
#include "tests/game/ui/vertex_kind.hpp"

namespace myriad::ui {
namespace {

using input::Control;

class Screens : public testing::Test {
 protected:
  Screens() {
    context.fit(picture);
    match.tick();
    match.publish(snapshot);
  }

  /// Calls `use` with the scene of a new frame.
  void in_frame(const std::function<void(Scene&)>& use) {
    const input::Frame frame = latch.take();
    Scene scene{snapshot, 0, {frame, default_bindings()}, context.begin_frame(frame, seconds), seconds};
    scene.debrief = debrief ? &*debrief : nullptr;
    use(scene);
    ImGui::Render();
  }

  /// As the program does, but on one thread.
  Wishes play() {
    Wishes wishes;
    in_frame([&](Scene& scene) {
      wishes = interface.steer(scene);
      const Pose seat{snapshot.huds[0].pose.position, snapshot.huds[0].aim};
      camera = {wishes.view.free_camera.value_or(Pose{to_world(seat, {0, 4, 20}), seat.orientation}),
                render::tan_half_angle(60, scene.canvas.size().x / scene.canvas.size().y)};
      interface.draw(scene, camera, {});
    });
    carry_out(wishes, seconds, match);
    match.publish(snapshot);
    return wishes;
  }

  void play_for(float duration) {
    for (int frame = 0; frame < static_cast<int>(duration / seconds); ++frame) play();
  }

  /// Returns the wishes of the frame with the press, and goes on to the next, where any new screen begins.
  Wishes tap(Control control) {
    latch.set_button(control, true);
    latch.set_button(control, false);
    const Wishes wishes = play();
    play();
    return wishes;
  }

  Token token_where(const std::function<bool(const Token&)>& wanted) {
    std::vector<Token> tokens;
    in_frame([&](Scene& scene) {
      tokens = lay_out_map(scene, {camera, scene.canvas.size()}, {.distance = glm::length(camera.pose.position)});
    });
    const auto found = std::ranges::find_if(
        tokens, [&](const Token& token) { return wanted(token) && token_at(tokens, token.at) == &token; });
    return tokens.at(found - tokens.begin());
  }

  Wishes click(glm::vec2 at) {
    latch.move_cursor(at * pixels_per_unit(picture));
    return tap(Control::mouse_left);
  }

  static constexpr float seconds = 0.05F;
  glm::ivec2 picture{1280, 720};
  match::Match match{content::load_content(), {.setup = {.ships = 200}}};
  match::Snapshot snapshot;
  std::optional<progress::Debrief> debrief;
  Context context;
  input::Latch latch;
  Interface interface{{}};
  render::Camera camera;
};

TEST_F(Screens, AGamepadPausesChoosesAndResumes) {
  EXPECT_TRUE(play().capture_mouse);
  tap(Control::pad_start);
  const sim::Tick held = snapshot.tick;
  EXPECT_FALSE(play().capture_mouse);
  EXPECT_EQ(tap(Control::dpad_up).sound, sound::Tick::move);
  EXPECT_EQ(tap(Control::pad_a).exit, Exit::quit);
  EXPECT_EQ(snapshot.tick, held);
  tap(Control::pad_b);
  EXPECT_EQ(interface.screen_name(), "flight");
  EXPECT_GT(snapshot.tick, held);
}

TEST_F(Screens, ClicksLandOnTheMenuAtAnySize) {
  for (const glm::ivec2 size : {glm::ivec2{1280, 720}, {3840, 2160}, {3440, 1440}, {800, 1200}}) {
    context.fit(picture = size);
    tap(Control::escape);
    glm::vec2 resume;
    in_frame([&](Scene& scene) { resume = page_area(scene.canvas).corner + glm::vec2{60, 105}; });
    click(glm::vec2(size) / pixels_per_unit(size) - 5.F);
    EXPECT_EQ(interface.screen_name(), "pause");
    click(resume);
    EXPECT_EQ(interface.screen_name(), "flight");
  }
}

TEST_F(Screens, TheHudKeepsInsideThePictureAndLeavesMostOfItClear) {
  play_for(8);
  for (const glm::ivec2 size : {glm::ivec2{1280, 720}, {1024, 768}, {3840, 2160}, {5120, 1440}}) {
    context.fit(picture = size);
    play();
    const ImDrawList& list = *ImGui::GetDrawData()->CmdLists[0];
    ASSERT_GT(list.VtxBuffer.Size, 1000);
    float inked = 0;
    for (int index = 0; index < list.IdxBuffer.Size; index += 3) {
      const auto corner = [&](int which) {
        const ImDrawVert& vertex = list.VtxBuffer[list.IdxBuffer[index + which]];
        return glm::vec3{vertex.pos.x / static_cast<float>(size.x), vertex.pos.y / static_cast<float>(size.y), 0};
      };
      const auto alpha = [&](int which) {
        return list.VtxBuffer[list.IdxBuffer[index + which]].col >> IM_COL32_A_SHIFT;
      };
      const float opacity = static_cast<float>(alpha(0) + alpha(1) + alpha(2)) / (3 * 255);
      const float coverage = is_glow_vertex(context, list.VtxBuffer[list.IdxBuffer[index]]) ? glow_coverage : 1;
      inked += coverage * opacity * glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
      ASSERT_TRUE(std::abs(corner(0).x - 0.5F) < 0.6F && std::abs(corner(0).y - 0.5F) < 0.65F) << size.x;
    }
    EXPECT_LT(inked, 0.15F) << size.x;
  }
}

TEST_F(Screens, TheTimesPanelShowsAllOfItsContentAndLeavesTheInspectionClear) {
  const auto expect_panel_above = [&](float max_height_fraction) {
    play_for(0.2F);
    const ImGuiWindow& panel = *ImGui::FindWindowByName("###times");
    const float height = panel.Size.y;
    EXPECT_LT(panel.Pos.y + height, max_height_fraction * static_cast<float>(picture.y));
    for (int frame = 0; frame < 60; ++frame) {
      play();
      ASSERT_EQ(panel.Size.y, height) << frame;
      ASSERT_LE(panel.DC.CursorMaxPos.x, panel.InnerClipRect.Max.x) << frame;
      ASSERT_LE(panel.DC.CursorMaxPos.y, panel.InnerClipRect.Max.y) << frame;
    }
  };
  tap(input::function_key(3));
  expect_panel_above(0.5F);
  tap(input::function_key(4));
  expect_panel_above(0.33F);
}

TEST_F(Screens, TheTacticalViewSendsASquadronAndJumpsIntoIt) {
  play_for(4);
  tap(Control::tab);
  play_for(2);
  const Token ours = token_where(
      [](const Token& token) { return token.friendly && token.first && token.first->job == content::Job::intercept; });
  const sim::SquadronId squadron = ours.first->id;
  click(ours.at);
  const Token carrier = token_where([](const Token& token) { return !token.friendly && token.first == nullptr; });
  click(carrier.at);
  const auto ordered = std::ranges::find(snapshot.squadrons, squadron, &match::SquadronView::id);
  ASSERT_NE(ordered, snapshot.squadrons.end());
  EXPECT_EQ(ordered->ordered_at.ship, carrier.subject.ship);

  const sim::ShipId leader = snapshot.ships[ordered->leader].id;
  tap(Control::enter);
  play_for(1);
  EXPECT_EQ(interface.screen_name(), "flight");
  EXPECT_EQ(snapshot.huds[0].ship, leader);
}

TEST_F(Screens, RewindLeavesTheBattleAsItWasUnlessThePlayerTakesTheControls) {
  play_for(14);
  tap(Control::escape);
  const sim::Tick present = snapshot.tick;
  const glm::vec3 position = snapshot.huds[0].pose.position;
  const auto open_rewind = [&] {
    tap(Control::down);
    tap(Control::enter);
    tap(Control::space);
    while (play().pace.seek) {
    }
    ASSERT_EQ(interface.screen_name(), "rewind");
    EXPECT_NEAR(content::to_seconds(present - snapshot.tick), 10, 0.3);
  };

  open_rewind();
  tap(Control::escape);
  while (interface.screen_name() == "rewind") play();
  EXPECT_EQ(interface.screen_name(), "pause");
  EXPECT_EQ(snapshot.tick, present);
  EXPECT_EQ(snapshot.huds[0].pose.position, position);
  EXPECT_FALSE(snapshot.timeline.rewound);

  open_rewind();
  click({640, 620});
  while (play().pace.seek) {
  }
  EXPECT_NEAR(snapshot.tick, present / 2.0, 2);
  tap(Control::enter);
  EXPECT_EQ(interface.screen_name(), "flight");
  EXPECT_TRUE(snapshot.timeline.rewound);
  EXPECT_EQ(snapshot.timeline.end, snapshot.tick);
}

TEST_F(Screens, FeedbackAnswersEachOfThePlayersKillsOnce) {
  snapshot.events = {{.kind = sim::EventKind::kill, .by_seat = 0, .points = 1200, .type = snapshot.huds[0].type},
                     {.kind = sim::EventKind::kill, .type = snapshot.huds[0].type}};
  Feedback feedback;
  const auto update = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) in_frame([&](Scene& scene) { feedback.update(scene); });
  };
  update(3);
  EXPECT_THAT(feedback.awards(), testing::ElementsAre(testing::Field(&Notice::text, testing::StartsWith("+1,200"))));
  EXPECT_TRUE(feedback.news().empty());
  update(100);
  EXPECT_TRUE(feedback.awards().empty());
}

TEST_F(Screens, AnUpgradeHoldsTheBattleAndIsNotChosenByTheLastShot) {
  match = {content::load_content(), {.setup = {.mission = "survival"}, .pilot = match::PilotKind::ace}};
  while (!has_offer(snapshot.huds[0]) && !snapshot.outcome) {
    match.tick();
    match.publish(snapshot);
  }
  play();
  EXPECT_EQ(click({640, 360}).command.upgrade, std::nullopt);
  const sim::Tick held = snapshot.tick;
  play_for(2);
  ASSERT_EQ(interface.screen_name(), "upgrade");
  EXPECT_EQ(snapshot.tick, held);
  tap(Control::dpad_right);
  EXPECT_EQ(tap(Control::pad_a).command.upgrade, 1);
  EXPECT_EQ(interface.screen_name(), "flight");
}

TEST_F(Screens, TheResultsOfferTheCheckpointAfterADefeatAndTheNextMissionAfterAWin) {
  const content::Mission& next = *campaign_of(*snapshot.content).back();
  const auto choose_first = [&](const progress::Debrief& ending) {
    debrief = ending;
    interface.begin_battle();
    play_for(2);
    EXPECT_EQ(interface.screen_name(), "results");
    snapshot.huds[0].mission.checkpoint_age = 1;
    return tap(Control::enter);
  };
  EXPECT_TRUE(choose_first({.outcome = {.won = false}}).pace.to_checkpoint);
  EXPECT_EQ(choose_first({.outcome = {.won = true}, .next = {&next}}).next_mission, next.name);
}

TEST(Lesson, EveryControlThatAPromptMayNameBecomesAKeyCap) {
  for (const std::string_view name : content::prompt_controls) {
    const std::vector<Phrase> phrases = phrases_of("Hold {" + std::string(name) + "} now");
    ASSERT_EQ(phrases.size(), 2U) << name;
    EXPECT_EQ(phrases[0].words + phrases[1].words, "Hold  now");
  }
  EXPECT_EQ(phrases_of("{boost}").front().action, Action::boost);
}

TEST_F(Screens, NoOrderOfPressesBreaksAnyScreen) {
  Random random(11);
  const auto bindings = default_bindings();
  const std::vector<std::pair<std::string_view, std::vector<Control>>> routes{
      {"flight", {}},
      {"pause", {Control::escape}},
      {"tactical", {Control::tab}},
      {"inspect", {input::function_key(4)}},
      {"rewind", {Control::escape, Control::down, Control::enter}},
  };
  for (std::size_t round = 0; round < 20; ++round) {
    const auto& [screen, route] = routes[round % routes.size()];
    interface.begin_battle();
    for (const Control control : route) tap(control);
    play();
    ASSERT_EQ(interface.screen_name(), screen);
    for (int press = 0; press < 30; ++press) {
      latch.move_cursor({random.between(0, 1280), random.between(0, 720)});
      latch.scroll(random.between(-3, 3));
      tap(bindings[random.below(bindings.size())].control);
      ASSERT_NEAR(glm::length(camera.pose.orientation), 1, 1e-3);
      ASSERT_LT(glm::length(camera.pose.position), 1e6);
    }
  }
}

TEST(Lens, ArrowsPointTheWayToTurn) {
  const Lens lens{{}, {1280, 720}};
  EXPECT_EQ(lens.find({0, 0, -10}), glm::vec2(640, 360));
  EXPECT_EQ(lens.find({1, 0, 10}), std::nullopt);
  EXPECT_EQ(lens.towards({1, 0, 10}), glm::vec2(1, 0));
  EXPECT_EQ(lens.towards({0, 4, 10}), glm::vec2(0, -1));
  EXPECT_EQ(glm::length(lens.towards({0, 0, 10})), 1);
  EXPECT_LT(radar_point({0, 0, -100}).y, 0);
  EXPECT_NEAR(radar_point({1e5, 0, 0}).x, 1, 1e-6);
}

std::shared_ptr<sim::Movers> stepped(std::vector<collision::Body> bodies) {
  auto movers = std::make_shared<sim::Movers>();
  movers->bodies = std::move(bodies);
  movers->space.set_cell_size(100);
  movers->pairs = movers->space.step(movers->bodies);
  return movers;
}

collision::Body cube_at(const glm::vec3& position) { return {.position = position, .half_extents = glm::vec3(2)}; }

TEST(Overlay, CountsAScenePlacedByHand) {
  // Two that touch and a third in one cell, one alone, and one across the border of two cells.
  const auto movers = stepped({cube_at({50, 50, 50}), cube_at({52, 50, 50}), cube_at({20, 20, 20}),
                               cube_at({-50, 50, 50}), cube_at({300, 50, 50})});
  const Occupancy occupancy = occupancy_of(movers->space);
  EXPECT_EQ(occupancy.cells, 4U);
  EXPECT_EQ(occupancy.fullest, 3U);
  EXPECT_THAT(std::span(occupancy.histogram).first(4), testing::ElementsAre(3, 0, 1, 0));
  EXPECT_EQ(movers->space.counts().sat_tests, 1U);
  EXPECT_EQ(pairs_among(5), 10U);
  EXPECT_EQ(pairs_among(200'000), 19'999'900'000U);
}

TEST(Overlay, BruteForceAgreesWithTheHashAndNoticesAMissedPair) {
  Random random(5);
  std::vector<collision::Body> bodies(400);
  for (collision::Body& body : bodies) {
    body = {.position = 60.F * random.in_cube(),
            .orientation = random.orientation(),
            .half_extents = {2, 1, 5},
            .motion = 3.F * random.in_ball(),
            .layers = static_cast<collision::Layers>(1 + random.below(2)),
            .collides_with = static_cast<collision::Layers>(1 + random.below(3))};
  }
  const auto movers = stepped(bodies);
  ASSERT_GT(movers->pairs.size(), 5U);
  const auto agrees = [&] {
    BruteForceCheck check(movers);
    while (!check.done()) check.work(0);
    return check.agrees();
  };
  EXPECT_TRUE(agrees());
  movers->pairs = movers->pairs.subspan(1);
  EXPECT_FALSE(agrees());
}

TEST(Overlay, ShowsASeparatingAxisExactlyWhenBoxesMiss) {
  Random random(9);
  std::set<int> axes;
  for (int trial = 0; trial < 10'000; ++trial) {
    const collision::Body a{.orientation = random.orientation(), .half_extents = 3.F * random.in_cube() + 3.2F};
    const collision::Body b{.position = 9.F * random.in_cube(),
                            .orientation = random.orientation(),
                            .half_extents = 3.F * random.in_cube() + 3.2F};
    const auto separation = find_separation(a, b);
    ASSERT_NE(separation.has_value(), find_contact(a, b).has_value()) << trial;
    if (separation) axes.insert(separation->index);
  }
  EXPECT_EQ(axes.size(), 15U);
}

}  // namespace
}  // namespace myriad::ui
