#include "game/ui/front/hangar.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using content::ShipType;
using content::Weapon;
using progress::Mount;
using progress::Offer;

/// A ship as it is armed. Either weapon may be null.
struct Armed {
  const ShipType* ship = nullptr;
  const Weapon* gun = nullptr;
  const Weapon* launcher = nullptr;
};

struct Figure {
  std::string_view label;
  std::string_view unit;
  float (*of)(const Armed&);
};

float gun_damage(const Armed& armed) {
  if (armed.gun == nullptr) return 0;
  return armed.gun->damage * static_cast<float>(armed.gun->salvo) / content::to_seconds(armed.gun->reload_ticks);
}

float payload(const Armed& armed) {
  if (armed.launcher == nullptr) return 0;
  return armed.launcher->damage * static_cast<float>(armed.launcher->salvo) *
         std::round(armed.launcher->rounds * static_cast<float>(armed.ship->missiles));
}

constexpr std::array<Figure, 6> ship_figures{{
    {"SPEED", "m/s", [](const Armed& armed) { return armed.ship->handling.full_speed; }},
    {"AGILITY", "°/s", [](const Armed& armed) { return glm::degrees(armed.ship->handling.turn_rate); }},
    {"HULL AND SHIELD", "", [](const Armed& armed) { return armed.ship->hull + armed.ship->shield; }},
    {"GUN DAMAGE", "a second", gun_damage},
    {"GUN RANGE", "m", [](const Armed& armed) { return armed.gun != nullptr ? armed.gun->range : 0; }},
    {"PAYLOAD", "", payload},
}};

/// Every small ship with each weapon that it can take, which set the bars' scale.
std::vector<Armed> all_fits(const progress::Career& career) {
  std::vector<Armed> fits;
  for (const ShipType& ship : career.content.ships) {
    if (is_capital(ship.ship_class)) continue;
    fits.push_back({&ship});
    for (const Offer<Weapon>& gun : career.weapons_for(ship, Mount::gun)) fits.push_back({&ship, gun.item});
    for (const Offer<Weapon>& launcher : career.weapons_for(ship, Mount::launcher))
      fits.push_back({&ship, nullptr, launcher.item});
  }
  return fits;
}

void draw_figures(const Canvas& canvas, const Area& area, const Armed& armed, const std::vector<Armed>& fits) {
  const float row_height = std::min(area.size.y / ship_figures.size(), 34.F);
  glm::vec2 at = area.corner + glm::vec2{0, row_height / 2};
  for (const Figure& figure : ship_figures) {
    float most = 1;
    for (const Armed& fit : fits) most = std::max(most, figure.of(fit));
    const float value = figure.of(armed);
    canvas.text(at, figure.label, {Font::caption, colour::quiet});
    draw_bar(canvas, at + glm::vec2{126, -2}, {area.size.x - 230, 4}, value / most, colour::friendly);
    canvas.text({area.right() - 92, at.y},
                std::format("{} {}", grouped(static_cast<std::uint64_t>(std::lround(value))), figure.unit));
    at.y += row_height;
  }
}

FrontId home_of(const content::Mission& mission) {
  if (mission.chapter) return FrontId::briefing;
  return mission.survival ? FrontId::survival : FrontId::skirmish;
}

}  // namespace

template <class Item, class Choose>
Offer<Item> HangarScreen::add_row(std::vector<Row>& rows, std::string label, const std::vector<Offer<Item>>& offers,
                                  const Item* chosen, Choose choose) {
  if (offers.empty()) return {};
  const std::size_t row = rows.size();
  auto index = static_cast<std::size_t>(std::ranges::find(offers, chosen, &Offer<Item>::item) - offers.begin());
  if (peek_ && peek_->first == row) index = std::min(peek_->second, offers.size() - 1);

  Choice choice{.index = index, .set = [this, row, offers, choose](std::size_t to) {
                  peek_.reset();
                  if (offers[to].locked_by != nullptr) peek_ = {row, to};
                  if (!peek_) choose(offers[to].item->name);
                }};
  for (const auto& [item, locked_by] : offers) choice.names.push_back(item->title);
  const Offer<Item>& shown = offers[index];
  choice.colour = shown.locked_by != nullptr ? colour::hostile : colour::ink;
  rows.push_back({std::move(label), choice});
  return shown;
}

void HangarScreen::run(Lobby& lobby) {
  const Canvas& canvas = lobby.frame.canvas;
  const progress::Career career = lobby.career();
  progress::Choices& choices = lobby.progress.choices;
  std::vector<const content::Mission*> missions = campaign_of(lobby.content);
  for (const content::Mission& mission : lobby.content.missions) missions.push_back(&mission);
  const content::Mission& mission = *lobby.mission_among(missions);
  const sim::Setup setting = progress::is_skirmish(mission) ? career.skirmish_setup() : sim::Setup{.sky = mission.sky};
  const std::string& side = setting.side;
  const auto leave = [&] { lobby.route = {home_of(mission), mission.name}; };
  if (peek_ && peek_->first != page_.menu().focus()) peek_.reset();

  std::vector<Row> rows;
  const ShipType& own = career.chosen_ship(mission, side);
  const Offer<ShipType> offer = add_row(rows, "Ship", career.ships_for(mission, side), &own,
                                        [&](const std::string& name) { choices.ships[mission.name] = name; });
  const ShipType& ship = offer.item != nullptr ? *offer.item : own;
  // Of the row with the focus.
  std::string_view role = ship.role;
  const content::Mission* locked_by = offer.locked_by;
  const auto add_mount = [&](std::string label, Mount mount) {
    const bool focused = page_.menu().focus() == rows.size();
    const Offer<Weapon> weapon =
        add_row(rows, std::move(label), career.weapons_for(ship, mount), career.chosen_weapon(ship, mount),
                [&, mount](const std::string& name) { weapon_on(choices.fits[ship.name], mount) = name; });
    if (focused && weapon.item != nullptr)
      std::tie(role, locked_by) =
          std::pair<std::string_view, const content::Mission*>(weapon.item->role, weapon.locked_by);
    return weapon.item;
  };
  const Armed armed{&ship, add_mount("Gun", Mount::gun), add_mount("Launcher", Mount::launcher)};
  rows.push_back(button("Done", leave));

  const auto aside = [&](const Area& area) {
    lobby.show_ship(setting.sky, ship, area);
    const float left = page_area(canvas).corner.x + 18;
    const Area below = Area{{left, area.corner.y}, {area.corner.x - left - 48, area.size.y}}.below(
        page_.menu().row_height() * static_cast<float>(rows.size()) + 14);
    draw_rule(canvas, below.corner, below.size.x, colour::track);
    glm::vec2 at = below.corner + glm::vec2{0, 22};
    at.y += canvas.paragraph(at, below.size.x, role, {}, 2);
    if (locked_by != nullptr)
      canvas.text(at, std::format("Locked: win {}.", locked_by->title), {.colour = colour::hostile});
    draw_figures(canvas, below.below(86), armed, all_fits(career));
  };
  if (!page_.run(lobby.frame,
                 {.title = "Hangar",
                  .kicker = mission.title,
                  .rows = rows,
                  .rows_share = 0.46F,
                  .aside = aside,
                  .prompts = {{{Action::left, Action::right}, "Change"}, {{Action::orbit_left}, "Turn the ship"}},
                  .dimming = 0})) {
    leave();
  }
}

}  // namespace myriad::ui
