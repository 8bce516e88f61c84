#include "game/ui/front/lobby.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {

const content::Mission* Lobby::mission_among(const std::vector<const content::Mission*>& missions) const {
  const auto found = std::ranges::find(missions, route.mission, &content::Mission::name);
  if (found != missions.end()) return *found;
  return missions.empty() ? nullptr : missions.front();
}

void Lobby::show_sky(const std::string& sky) {
  wishes.showcase = {sky, nullptr, turntable};
  view::HangarRequest& request = wishes.showcase->request;
  request.collision_shapes = request.hardpoints = false;
  request.scenic = true;
}

void Lobby::show_ship(const std::string& sky, const content::ShipType& ship, const Area& area) {
  constexpr float degrees_per_second = 9;
  view::Orbit orbit{.yaw_degrees = turntable.yaw_degrees, .pitch_degrees = turntable.pitch_degrees};
  turn_and_zoom(orbit, frame.actions, frame.seconds);
  turntable.yaw_degrees = orbit.yaw_degrees + (frame.held(Action::drag) ? 0 : degrees_per_second * frame.seconds);
  turntable.pitch_degrees = orbit.pitch_degrees;

  show_sky(sky);
  wishes.showcase->ship = &ship;
  const glm::vec2 picture = frame.canvas.size();
  wishes.showcase->request.centre = area.centre() / picture;
  wishes.showcase->request.zoom =
      std::min(area.size.x, 1.5F * area.size.y) / std::min(1.25F * picture.y, 0.95F * picture.x);
}

Row Lobby::difficulty_row() {
  std::vector<std::string> names;
  names.reserve(content::difficulty_names.size());
  for (const std::string_view name : content::difficulty_names) names.push_back(title_of(name));
  const auto& rules = content.rules.difficulties[std::to_underlying(progress.choices.difficulty)];
  return choice("Difficulty", progress.choices.difficulty, names,
                std::format("Up to {} enemies go for you at once.", rules.attackers));
}

Row Lobby::hangar_row(const content::Mission& mission, const std::string& side) {
  const auto open = [this, &mission] { route = {FrontId::hangar, mission.name}; };
  return {"Hangar", Button{open, career().chosen_ship(mission, side).title}, "Choose your ship and its weapons."};
}

float draw_story(const Canvas& canvas, const Area& area, const content::Mission& mission) {
  constexpr float gap = 10;
  float y = area.corner.y + line_height / 2;
  const auto add = [&](std::string_view text, Colour tint) {
    const auto room = static_cast<std::size_t>(std::max((area.bottom() - y) / line_height + 0.5F, 0.F));
    if (room > 0) y += canvas.paragraph({area.corner.x, y}, area.size.x, text, {.colour = tint}, room) + gap;
  };
  add(mission.briefing, colour::goal);
  for (const std::string& paragraph : mission.story) add(paragraph, colour::ink);
  return y - area.corner.y;
}

}  // namespace myriad::ui
