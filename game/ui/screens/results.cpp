#include "game/ui/screens/results.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "game/progress/debrief.hpp"
#include "game/ui/paint/words.hpp"
#include "game/ui/screens/exits.hpp"
#include "game/ui/screens/rewards.hpp"

namespace myriad::ui {
namespace {

using progress::Debrief;

/// The player is still firing when the battle ends, and must not choose from a menu by that.
constexpr float deaf_seconds = 1.5F;
/// The battle goes on as a backdrop, but not for so long that it is lost on the timeline.
constexpr sim::Tick aftermath_ticks = 45 * sim::ticks_per_second;
constexpr float camera_degrees_per_second = 3;
constexpr float column_width = 420;

/// A carrier that broke up just now.
const match::WreckView* deciding_wreck(const Scene& scene) {
  constexpr float fresh_seconds = 5;
  const float since_the_end = content::to_seconds(scene.snapshot.tick - scene.snapshot.end_tick);
  const auto found = std::ranges::find_if(scene.snapshot.wrecks, [&](const match::WreckView& wreck) {
    return wreck.age < since_the_end + fresh_seconds &&
           scene.snapshot.content->ships[wreck.type].ship_class == content::ShipClass::carrier;
  });
  return found != scene.snapshot.wrecks.end() ? &*found : nullptr;
}

std::string_view verdict_of(const match::Snapshot& snapshot, bool won) {
  const content::Mission& mission = *snapshot.mission;
  if (mission.survival) return "Run over";
  if (!won) return "Defeat";
  const auto follows = [&](const content::Mission* other) {
    return std::ranges::contains(other->chapter->needs, mission.name);
  };
  const bool finale = mission.chapter && !mission.chapter->needs.empty() &&
                      std::ranges::none_of(campaign_of(*snapshot.content), follows);
  return finale ? "Campaign won" : "Victory";
}

/// Returns the height.
float draw_figures(const Canvas& canvas, glm::vec2 at, const Scene& scene, const Debrief& debrief, float seconds) {
  const sim::Record& record = debrief.record;
  const bool counts = debrief.standing == progress::Standing::fair;
  std::vector<std::pair<std::string_view, std::string>> figures{
      {debrief.best_score || debrief.rank == 0U ? "NEW BEST SCORE"
       : counts                                 ? "SCORE"
                                                : "NOT COUNTED",
       grouped(record.score)},
      {"KILLS", grouped(record.kills)},
      {"TIME", clock_text(content::to_seconds(debrief.ticks))},
      {"ACCURACY", record.shots > 0 ? std::format("{}%", std::min(100ULL * record.hits / record.shots, 100ULL)) : "–"},
      {"BEST CHAIN", std::format("×{}", record.best_multiplier)},
      {"SHIPS LOST", grouped(record.deaths)},
  };
  if (scene.snapshot.mission->survival) figures.back() = {"WAVES CLEARED", grouped(debrief.outcome.waves)};
  if (canvas.size().y > 660 && record.capital_kills + record.parts_destroyed + record.torpedoes_shot_down > 0) {
    figures.insert(figures.end(), {{"CAPITAL SHIPS", grouped(record.capital_kills)},
                                   {"PARTS WRECKED", grouped(record.parts_destroyed)},
                                   {"TORPEDOES SHOT DOWN", grouped(record.torpedoes_shot_down)}});
  }
  constexpr int columns = 3;
  constexpr glm::vec2 cell_size{column_width / columns, 58};
  int index = 0;
  for (const auto& [label, value] : figures) {
    const glm::vec2 cell = at + glm::vec2(glm::ivec2{index % columns, index / columns}) * cell_size;
    const Canvas ink = canvas.faded(4 * (seconds - 0.5F) - 0.4F * static_cast<float>(index));
    ink.text(cell, value, {Font::figure, index == 0 && counts ? colour::goal : colour::ink});
    ink.text(cell + glm::vec2{0, 22}, label, {Font::caption, colour::quiet});
    ++index;
  }
  return cell_size.y * static_cast<float>(index) / columns;
}

/// The first is what the player most likely wants.
std::vector<Row> rows_of(const Scene& scene, const Debrief& debrief, Wishes& wishes) {
  constexpr std::size_t most_ways_on = 2;
  const content::Mission& mission = *scene.snapshot.mission;
  const auto exit_row = [&](std::string label, Exit exit) {
    return button(std::move(label), [&wishes, exit] { wishes.exit = exit; });
  };
  std::vector<Row> rows;
  for (const content::Mission* next : debrief.next) {
    const auto go_on = [&wishes, next] {
      wishes.exit = Exit::menu;
      wishes.next_mission = next->name;
    };
    if (rows.size() < most_ways_on) rows.push_back(button("Next: " + next->title, go_on));
  }
  if (!debrief.outcome.won) add_checkpoint_row(rows, scene, wishes);
  const bool moving_on = mission.chapter && debrief.outcome.won;
  if (moving_on) rows.push_back(exit_row(leave_label(mission), Exit::menu));
  rows.push_back(exit_row(moving_on ? "Fly it again" : again_label(mission), Exit::again));
  rows.push_back(rewind_row(wishes));
  if (!moving_on) rows.push_back(exit_row(leave_label(mission), Exit::menu));
  return rows;
}

}  // namespace

void ResultsScreen::enter(const Scene& scene, const Lens& lens) {
  constexpr float wreck_distance = 1500;
  constexpr float ship_distance = 34;
  constexpr float grave_distance = 140;
  *this = {};
  const match::WreckView* wreck = deciding_wreck(scene);
  following_ = wreck == nullptr;
  const glm::vec3 centre = following_ ? scene.own_pose().position : wreck->pose.position;
  const float distance = !following_ ? wreck_distance : scene.hud().death ? grave_distance : ship_distance;
  rig_.begin(lens.camera.pose, orbit_facing(centre - lens.camera.pose.position, centre, distance, 16));
}

void ResultsScreen::film(const Scene& scene, Wishes& wishes) {
  rig_.goal().yaw_degrees += camera_degrees_per_second * scene.seconds;
  if (following_) rig_.goal().centre = scene.own_pose().position;
  Pose camera = rig_.advance(scene.seconds);
  // The figures take the left of the picture, and in a plain battle nothing takes the right.
  const bool plain =
      !scene.snapshot.mission->survival && !(scene.snapshot.mission->chapter && scene.debrief->outcome.won);
  if (plain)
    camera.position -=
        right_of(camera.orientation) * (0.3F * rig_.goal().distance * glm::smoothstep(0.F, 3.F, seconds_));
  wishes.view.free_camera = camera;
  if (scene.snapshot.tick < scene.snapshot.end_tick + aftermath_ticks) wishes.pace.speed = 1;
}

void ResultsScreen::steer(const Scene& scene, Wishes& wishes) {
  // In the order of progress::Standing.
  constexpr std::array<std::string_view, 4> caveats{"", "A rewound run earns no score or medal.",
                                                    "A scripted pilot earns no score or medal.",
                                                    "A mission changed by flags earns no score or medal."};
  const Debrief& debrief = *scene.debrief;
  const content::Mission& mission = *scene.snapshot.mission;
  seconds_ += scene.seconds;
  film(scene, wishes);

  const Canvas canvas = scene.canvas.faded(seconds_ / 0.6F);
  draw_backdrop(canvas, page_area(canvas).corner.x + column_width, 0);
  const Area body = draw_title(canvas, verdict_of(scene.snapshot, debrief.outcome.won), mission.title,
                               side_colour(debrief.outcome.won));
  glm::vec2 at = body.corner + glm::vec2{0, 6};
  at.y += canvas.paragraph(at, column_width, debrief.outcome.reason, {}, 2);
  at.y +=
      canvas.paragraph(at, column_width, caveats[std::to_underlying(debrief.standing)], {.colour = colour::hostile});
  at.y += 18 + draw_figures(canvas, at + glm::vec2{0, 18}, scene, debrief, seconds_);
  draw_rewards(canvas, body.right_of(column_width + 24), mission, debrief, seconds_ - 0.5F);

  MenuFrame frame{scene.actions, canvas.faded(3 * (seconds_ - deaf_seconds) + 1), scene.seconds,
                  seconds_ < deaf_seconds};
  menu_.run(frame, {at, {column_width, body.bottom() - at.y}}, rows_of(scene, debrief, wishes));
  if (run_foot(frame, {}, leave_label(mission))) wishes.exit = Exit::menu;
  wishes.sound = frame.sound;
}

}  // namespace myriad::ui
