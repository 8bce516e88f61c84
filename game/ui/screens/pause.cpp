#include "game/ui/screens/pause.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "game/ui/controls/prompts.hpp"
#include "game/ui/hud/mission.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"
#include "game/ui/screens/exits.hpp"

namespace myriad::ui {
namespace {

void draw_controls(const Scene& scene, const Area& area) {
  static const std::vector<Prompt> controls{
      {{Action::aim_left}, "Aim"},
      {{Action::faster, Action::slower}, "Throttle"},
      {{Action::roll_left, Action::roll_right}, "Roll"},
      {{Action::boost}, "Boost"},
      {{Action::drift}, "Drift"},
      {{Action::guns}, "Guns"},
      {{Action::missile}, "Hold to lock, let go to launch"},
      {{Action::flare}, "Flare"},
      {{Action::target_ahead, Action::target_attacker, Action::target_objective}, "Target ahead, attacker, objective"},
      {{Action::power_engines, Action::power_guns, Action::power_shields}, "Power to engines, guns, shields"},
      {{Action::wing_attack, Action::wing_cover}, "Wing: attack my target, cover me"},
      {{Action::focus}, "Focus"},
      {{Action::look_back, Action::cockpit_view}, "Look back, cockpit view"},
      {{Action::tactical_view}, "Tactical view"},
      {{Action::save_picture}, "Save a picture"},
      {{Action::overlay}, "Debug overlay"},
  };
  const float row_height = std::min((area.size.y - 24) / static_cast<float>(controls.size()), 27.F);
  const Canvas& canvas = scene.canvas;
  glm::vec2 at{area.right() - 280, area.corner.y + 12 + row_height / 2};
  draw_plate(canvas,
             {{area.right() - 470, area.corner.y}, {470, row_height * static_cast<float>(controls.size()) + 24}});
  for (const Prompt& prompt : controls) {
    draw_caps(canvas, at, scene.actions, prompt, Align::right);
    canvas.text(at + glm::vec2{14, 0}, prompt.label, {.colour = colour::quiet});
    at.y += row_height;
  }
}

}  // namespace

void PauseScreen::enter(const Scene& /*scene*/, const Lens& /*lens*/) { *this = {}; }

Row PauseScreen::ending(const Scene& scene, std::string label, Exit exit) {
  const auto end = [this, exit] { exit_ = exit; };
  if (scene.debrief != nullptr || scene.snapshot.timeline.end < min_ticks_to_confirm_exit)
    return button(std::move(label), end);
  const Question question{
      label + "?",
      scene.snapshot.mission->survival ? "This run ends here, with the score that it has." : "This battle is given up.",
      {button("Cancel", [] {}), button(label, end)}};
  return button(std::move(label), [this, question] { page_.ask(question); });
}

void PauseScreen::steer(const Scene& scene, Wishes& wishes) {
  const content::Mission& mission = *scene.snapshot.mission;
  std::vector<Row> rows{button("Resume", [&] { wishes.next_screen = ScreenId::flight; }), rewind_row(wishes)};
  add_checkpoint_row(rows, scene, wishes);
  rows.insert(rows.end(), {ending(scene, again_label(mission), Exit::again),
                           button("Settings", [&] { wishes.open_settings = true; }),
                           ending(scene, leave_label(mission), Exit::menu), ending(scene, "Quit game", Exit::quit)});

  const auto aside = [&](const Area& area) {
    draw_controls(scene, area);
    const float left = page_area(scene.canvas).corner.x + 12;
    const Area below = area.below(page_.menu().row_height() * static_cast<float>(rows.size()) + 30);
    draw_goals(scene.canvas, {{left, below.corner.y}, {area.corner.x - left, below.size.y - 40}}, scene.hud(), true);
  };
  const std::string kicker =
      std::format("{}  ·  {}  ·  {} points", mission.title, clock_text(content::to_seconds(scene.snapshot.tick)),
                  grouped(scene.hud().record.score));
  MenuFrame frame{scene.actions, scene.canvas, scene.seconds};
  const bool toggled = !page_.is_asking() && frame.pressed(Action::pause);
  if (!page_.run(frame, {.title = "Paused",
                         .kicker = kicker,
                         .rows = rows,
                         .rows_share = 0.38F,
                         .aside = aside,
                         .back_label = "Resume"}) ||
      toggled) {
    wishes.next_screen = ScreenId::flight;
  }
  wishes.exit = std::exchange(exit_, std::nullopt);
  wishes.sound = frame.sound;
}

}  // namespace myriad::ui
