#include "game/ui/front/star_map.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <map>
#include <ranges>
#include <tuple>
#include <utility>

#include "engine/core/text.hpp"
#include "game/ui/menu/honours.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using content::Mission;

constexpr float panel_height = 112;
constexpr float star_reach = 24;
/// Two stars that are closer than this on both axes cannot both have their names.
constexpr glm::vec2 min_label_spacing{112, 92};

struct Star {
  const Mission* mission = nullptr;
  glm::vec2 at{0};
  bool open = false;
  /// Null until it is won.
  const progress::Victory* victory = nullptr;

  Area area() const { return {at - glm::vec2{56, 32}, {112, 92}}; }
  Colour colour() const {
    return victory != nullptr ? colour::friendly : open ? colour::goal : faded(colour::quiet, 0.72F);
  }
};

/// Stretches the missions' places over the whole of `area`.
std::vector<Star> lay_out(const progress::Career& career, const Area& area) {
  const std::vector<const Mission*> missions = campaign_of(career.content);
  glm::vec2 low{0.4F};
  glm::vec2 high{0.6F};
  for (const Mission* mission : missions) {
    low = glm::min(low, mission->chapter->place);
    high = glm::max(high, mission->chapter->place);
  }
  std::vector<Star> stars;
  stars.reserve(missions.size());
  for (const Mission* mission : missions) {
    stars.push_back({mission, area.corner + area.size * (mission->chapter->place - low) / (high - low),
                     career.is_open(*mission), career.victory_in(*mission)});
  }
  return stars;
}

/// The nearest star that lies that way, or `from` if there is none.
const Star& neighbour(const std::vector<Star>& stars, const Star& from, glm::vec2 way) {
  const Star* best = &from;
  float least = std::numeric_limits<float>::infinity();
  for (const Star& star : stars) {
    const float along = glm::dot(star.at - from.at, way);
    const float cost = along + glm::length(star.at - from.at - way * along) * (way.y != 0 ? 3.F : 0.5F);
    if (along > 20 && cost < least) {
      least = cost;
      best = &star;
    }
  }
  return *best;
}

/// A route that has been flown is solid, one that is open flows towards its star, and the rest are dotted.
void draw_route(const Canvas& canvas, const Star& from, const Star& to, float seconds) {
  const float length = glm::distance(from.at, to.at) - 2 * star_reach;
  if (length <= 0) return;
  const glm::vec2 way = glm::normalize(to.at - from.at);
  const auto point = [&](float along) { return from.at + way * (star_reach + std::clamp(along, 0.F, length)); };
  if (from.victory != nullptr && to.victory != nullptr)
    return canvas.line({point(0), point(length)}, faded(colour::friendly, 0.8F), 2);

  constexpr float spacing = 14;
  const bool open = from.victory != nullptr;
  const float flow = open ? std::fmod(22 * seconds, spacing) : 0;
  for (int dash = -1; static_cast<float>(dash) * spacing < length; ++dash) {
    const float along = static_cast<float>(dash) * spacing + flow;
    if (open && along + 8 > 0 && along < length) canvas.line({point(along), point(along + 8)}, colour::goal, 2);
    if (!open && along >= 0) canvas.glow(point(along), glm::vec2(3), faded(colour::quiet, 0.9F));
  }
}

void draw_star(const Canvas& canvas, const Star& star, float seconds) {
  const glm::vec2 at = star.at;
  const Colour tint = star.colour();
  const float phase = at.x + 2 * at.y;
  canvas.glow(at, glm::vec2(star.open ? 58 : 26), faded(tint, 0.4F));
  if (star.open) {
    const float twinkle = 1 + 0.12F * std::sin(2 * seconds + phase);
    canvas.glow(at, glm::vec2{62, 2.5F} * twinkle, colour::ink);
    canvas.glow(at, glm::vec2{2.5F, 34} * twinkle, colour::ink);
    canvas.glow(at, {15, 15}, colour::ink);
    canvas.disc(at + bearing(24 * seconds + phase) * 18.F, 2.2F, tint);
  }
  canvas.arc({at, 18}, faded(tint, 0.55F));
  canvas.disc(at, star.open ? 5 : 3, star.open ? colour::ink : tint);
  if (star.open && star.victory == nullptr) {
    const float ripple = std::fmod(seconds / 2, 1.F);
    canvas.faded(1 - ripple).arc({at, 18 + 26 * ripple}, tint, 1.5F);
  }
  if (star.victory != nullptr && star.victory->medal != content::Medal::none) {
    draw_medal(canvas, at + glm::vec2{0, -42}, 13, star.victory->medal);
  }
  draw_shade(canvas, at + glm::vec2{0, 48}, {96, 30});
  canvas.text(at + glm::vec2{0, 41}, star.mission->title, {Font::body, star.open ? colour::ink : tint, Align::centre});
  canvas.text(at + glm::vec2{0, 58}, capitals(star.mission->chapter->system), {Font::caption, tint, Align::centre});
}

/// The least that shows a star and its state, where there is no room for its name.
void draw_star_marker(const Canvas& canvas, const Star& star) {
  canvas.glow(star.at, glm::vec2(star.open ? 14 : 9), faded(star.colour(), 0.6F));
  canvas.glow(star.at, glm::vec2(5), star.open ? colour::ink : star.colour());
}

/// Draws in full the chosen star, and each other whose name covers none drawn before it, with the routes between those.
/// The cost of a crowded map is so bounded by its area.
void draw_stars(const Canvas& canvas, const std::vector<Star>& stars, const Star& chosen, float seconds) {
  auto by_priority =
      stars | std::views::transform([](const Star& star) { return &star; }) | std::ranges::to<std::vector>();
  std::map<std::string_view, const Star*> by_name;
  for (const Star& star : stars) by_name[star.mission->name] = &star;
  std::ranges::stable_sort(by_priority, {}, [&](const Star* star) {
    return std::tuple(star->mission != chosen.mission, !star->open, star->victory != nullptr);
  });
  std::vector<const Star*> labelled;
  for (const Star* star : by_priority) {
    const auto overlaps = [&](const Star* other) {
      return glm::all(glm::lessThan(glm::abs(other->at - star->at), min_label_spacing));
    };
    if (std::ranges::none_of(labelled, overlaps)) labelled.push_back(star);
  }

  for (const Star& star : stars) {
    for (const std::string& need : star.mission->chapter->needs) {
      const auto found = by_name.find(need);
      if (found == by_name.end()) continue;
      const Star& from = *found->second;
      const bool is_chosen = from.mission == chosen.mission || star.mission == chosen.mission;
      if (is_chosen || (std::ranges::contains(labelled, &star) && std::ranges::contains(labelled, &from))) {
        draw_route(canvas, from, star, seconds);
      }
    }
  }
  for (const Star& star : stars) {
    if (!std::ranges::contains(labelled, &star)) draw_star_marker(canvas, star);
  }
  for (const Star* star : labelled) draw_star(canvas, *star, seconds);
}

/// The chart's grid, which is brightest round `centre`.
void draw_graticule(const Canvas& canvas, const Area& area, glm::vec2 centre) {
  constexpr float spacing = 44;
  const glm::ivec2 cells = area.size / spacing;
  for (int cell = 0; cell < (cells.x + 1) * (cells.y + 1); ++cell) {
    const glm::vec2 at = area.corner + glm::vec2(glm::ivec2{cell % (cells.x + 1), cell / (cells.x + 1)}) * spacing;
    const Colour ink =
        faded(colour::friendly, 0.05F + 0.3F * (1 - glm::smoothstep(0.F, 300.F, glm::distance(at, centre))));
    canvas.box(at - glm::vec2{2, 0}, {5, 1}, ink);
    canvas.box(at - glm::vec2{0, 2}, {1, 5}, ink);
  }
}

std::string rewards_of(const content::Content& content, const Mission& mission) {
  std::vector<std::string_view> titles;
  titles.reserve(mission.chapter->ships.size() + mission.chapter->weapons.size());
  for (const content::ShipTypeId ship : mission.chapter->ships) titles.emplace_back(content.ships[ship].title);
  for (const content::WeaponId weapon : mission.chapter->weapons) titles.emplace_back(content.weapons[weapon].title);
  return join_strings(titles, ", ");
}

std::string way_to(const content::Content& content, const Mission& mission) {
  std::vector<std::string_view> titles;
  titles.reserve(mission.chapter->needs.size());
  for (const std::string& need : mission.chapter->needs) titles.emplace_back(find_mission(content, need).title);
  return std::format("Win {} to open the way.", join_strings(titles, " or "));
}

void draw_panel(const Canvas& canvas, const Area& area, const content::Content& content, const Star& star) {
  const Mission& mission = *star.mission;
  draw_plate(canvas, area, faded(star.colour(), 0.5F), 0.85F);
  const glm::vec2 at = area.corner + glm::vec2{22, 28};
  const float width = area.size.x * 0.6F;
  canvas.text(at, canvas.fitted(capitals(mission.title), Font::menu, width), {Font::menu});
  canvas.paragraph(at + glm::vec2{0, 32}, width, star.open ? mission.briefing : way_to(content, mission),
                   {.colour = colour::quiet}, 2);

  glm::vec2 fact = at + glm::vec2{width + 30, 0};
  const auto add_fact = [&](std::string_view label, const std::string& text, Colour tint) {
    if (text.empty()) return;
    canvas.text(fact - glm::vec2{0, 6}, label, {Font::caption, colour::friendly});
    canvas.text(fact + glm::vec2{0, 12}, canvas.fitted(text, Font::body, area.right() - fact.x - 16), {.colour = tint});
    fact.y += 46;
  };
  if (const progress::Victory* best = star.victory; best != nullptr && best->seconds) {
    add_fact("BEST",
             std::format("{} points · {} · {}", grouped(best->score), clock_text(static_cast<float>(*best->seconds)),
                         content::difficulty_names[std::to_underlying(best->difficulty)]),
             colour::ink);
  }
  add_fact(star.victory != nullptr ? "UNLOCKED" : "UNLOCKS", rewards_of(content, mission), colour::goal);
}

void draw_tally(const Canvas& canvas, const std::vector<Star>& stars) {
  glm::vec2 at{page_area(canvas).right() - 12, page_area(canvas).corner.y + 38};
  for (const content::Medal medal : {content::Medal::gold, content::Medal::silver, content::Medal::bronze}) {
    const auto count = std::ranges::count_if(
        stars, [&](const Star& star) { return star.victory != nullptr && star.victory->medal == medal; });
    canvas.text(at, grouped(static_cast<std::uint64_t>(count)),
                {Font::figure, count > 0 ? colour::ink : colour::quiet, Align::centre});
    draw_medal(canvas, at - glm::vec2{30, 0}, 14, medal, count > 0);
    at.x -= 78;
  }
}

/// The star that the player has moved to in this frame.
Star steer(const MenuFrame& frame, const std::vector<Star>& stars, const Star& chosen) {
  const Star& pointed =
      *std::ranges::min_element(stars, {}, [&](const Star& star) { return glm::distance(star.at, frame.cursor()); });
  if (frame.moves_over(pointed.area())) return pointed;
  static constexpr std::array clockwise{Action::up, Action::right, Action::down, Action::left};
  for (const auto [index, action] : std::views::enumerate(clockwise)) {
    if (frame.pressed(action)) return neighbour(stars, chosen, glm::round(bearing(90 * static_cast<float>(index))));
  }
  return chosen;
}

}  // namespace

void StarMapScreen::run(Lobby& lobby) {
  MenuFrame& frame = lobby.frame;
  const Canvas& canvas = frame.canvas;
  const progress::Career career = lobby.career();
  seconds_ += frame.seconds;
  lobby.show_sky("chart");

  std::vector<const Mission*> choices = career.missions_ahead();
  std::ranges::copy(campaign_of(lobby.content), std::back_inserter(choices));
  const Mission* mission = lobby.mission_among(choices);
  const std::vector<Prompt> prompts{{{Action::confirm}, "Briefing"}};
  if (run_foot(frame, prompts) || mission == nullptr) lobby.route = {FrontId::title};
  if (mission == nullptr) return;

  const auto won = std::ranges::count_if(campaign_of(lobby.content),
                                         [&](const Mission* each) { return career.victory_in(*each) != nullptr; });
  const Area body =
      draw_title(canvas, "Campaign", std::format("{} of {} missions won", won, campaign_of(lobby.content).size()));
  const Area panel = body.below(body.size.y - panel_height - 6).grown({0, -3});
  const Area chart{body.corner, {body.size.x, body.size.y - panel_height - 12}};
  const std::vector<Star> stars = lay_out(career, {chart.corner + glm::vec2{76, 54}, chart.size - glm::vec2{152, 128}});

  const Star chosen = steer(frame, stars, *std::ranges::find(stars, mission, &Star::mission));
  if (chosen.mission != mission) frame.sound = sound::Tick::move;
  lobby.route.mission = chosen.mission->name;
  if (frame.pressed(Action::confirm) || frame.clicks(chosen.area()) || frame.clicks(panel)) {
    frame.sound = chosen.open ? sound::Tick::confirm : sound::Tick::back;
    if (chosen.open) lobby.route.screen = FrontId::briefing;
  }

  bracket_ = glm::mix(chosen.at, bracket_.value_or(chosen.at), std::exp(-18 * frame.seconds));
  draw_graticule(canvas, chart, *bracket_);
  draw_stars(canvas, stars, chosen, seconds_);
  draw_bracket(canvas, *bracket_, 26, false, colour::ink);
  draw_tally(canvas, stars);
  draw_panel(canvas, panel, lobby.content, chosen);
}

}  // namespace myriad::ui
