#include "game/ui/front/skirmish.hpp"

#include <algorithm>

#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using content::Mission;
using progress::Skirmish;

struct Size {
  std::string_view name;
  /// In each fleet.
  std::uint32_t ships = 0;
  std::optional<std::uint32_t> carriers;
};

constexpr std::array<Size, 7> sizes{{{"Duel", 1, 0},
                                     {"Dogfight of 24", 12, 0},
                                     {"Raid of 200", 100},
                                     {"Battle of 1,000", 500},
                                     {"Armada of 4,000", 2000},
                                     {"Myriad: 10,000", 5000},
                                     {"War of 50,000", 25'000}}};

Row size_row(Skirmish& skirmish) {
  const auto* const found = std::ranges::find_if(sizes, [&](const Size& size) {
    return skirmish.ships == std::array{size.ships, size.ships} &&
           skirmish.carriers == std::array{size.carriers, size.carriers};
  });
  Choice choice{.index = static_cast<std::size_t>(found - sizes.begin()), .set = [&skirmish](std::size_t index) {
                  skirmish.ships.fill(sizes[index].ships);
                  skirmish.carriers.fill(sizes[index].carriers);
                }};
  for (const Size& size : sizes) choice.names.emplace_back(size.name);
  if (found == sizes.end()) choice.names.emplace_back("Custom");
  return {"Size", choice, "Sets both fleets at once. The largest battles ask a lot of a computer."};
}

Row carriers_row(std::string label, std::optional<std::uint32_t>& carriers) {
  Choice choice{{"One on each front", "None"}, carriers ? *carriers + 1 : 0, [&carriers](std::size_t index) {
                  carriers = index == 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(index - 1));
                }};
  for (std::uint32_t count = 1; count <= sim::max_carriers; ++count) choice.names.push_back(grouped(count));
  return {std::move(label), choice, "A fleet loses with its last carrier. One that has none fights to its last ship."};
}

/// Chooses one of `names`, which are shown as `titles`. `current` is among them.
Row name_row(std::string label, std::string& stored, const std::string& current, const std::vector<std::string>& names,
             std::vector<std::string> titles, std::string help) {
  const auto index = static_cast<std::size_t>(std::ranges::find(names, current) - names.begin());
  return {std::move(label), Choice{std::move(titles), index, [&stored, names](std::size_t to) { stored = names[to]; }},
          std::move(help)};
}

std::vector<std::string> titles_of(std::vector<std::string> names) {
  for (std::string& name : names) name = title_of(name);
  return names;
}

void add_fleet_rows(std::vector<Row>& rows, Skirmish& skirmish) {
  const std::vector<std::uint64_t> stops{1,   2,   4,    8,    12,   25,     50,     100,
                                         250, 500, 1000, 2000, 5000, 10'000, 25'000, progress::max_skirmish_fleet};
  const std::string help = "Ships in flight at the start. Step through the sizes, or type any number up to 50,000.";
  rows.insert(rows.end(), {size_row(skirmish), number("Your fleet", skirmish.ships[0], stops, help),
                           number("Enemy fleet", skirmish.ships[1], stops, help),
                           carriers_row("Your carriers", skirmish.carriers[0]),
                           carriers_row("Enemy carriers", skirmish.carriers[1])});
}

}  // namespace

void SkirmishScreen::run(Lobby& lobby) {
  Skirmish& skirmish = lobby.progress.choices.skirmish;
  std::vector<std::string> scenarios;
  std::vector<std::string> scenario_titles;
  for (const Mission& mission : lobby.content.missions) {
    if (!progress::is_skirmish(mission)) continue;
    scenarios.push_back(mission.name);
    scenario_titles.push_back(mission.title);
  }
  const Mission& mission = lobby.career().skirmish_mission();
  const sim::Setup setup = lobby.career().skirmish_setup();

  std::vector<Row> rows{button("Launch", [&] { lobby.wishes.launch = setup; }, mission.briefing)};
  if (scenarios.size() > 1)
    rows.push_back(name_row("Scenario", skirmish.mission, mission.name, scenarios, scenario_titles, mission.briefing));
  if (mission.script.triggers.empty()) {
    const auto& [ours, theirs] = mission.fleets;
    add_fleet_rows(rows, skirmish);
    rows.push_back(name_row("Side", skirmish.side, setup.side, {ours.name, theirs.name}, {ours.title, theirs.title},
                            "The fleet that you fly for."));
  }
  const std::vector<std::string> skies = lobby.career().skies();
  const Number seed{skirmish.seed, 0, progress::max_skirmish_seed, {}, [&](std::uint64_t to) {
                      skirmish.seed = static_cast<std::uint32_t>(to);
                    }};
  rows.insert(rows.end(),
              {lobby.hangar_row(mission, setup.side),
               name_row("Sky", skirmish.sky, setup.sky, skies, titles_of(skies), "Where the battle is fought."),
               toggle("Large asteroids", skirmish.clumps, "Clumps of rock to dodge and to hide behind."),
               number("Asteroid belt", skirmish.rocks, {0, 2000, 10'000, 50'000, 200'000, 1'000'000, sim::max_rocks},
                      "Smaller rocks, in a belt through the whole battle. Step through the sizes, or type a number."),
               lobby.difficulty_row(),
               {"Seed", seed, "The same choices and seed give the same opening. Type any number."}});

  constexpr float sky_waits_seconds = 0.35F;
  still_seconds_ = lobby.frame.actions.frame().held.any() ? 0 : still_seconds_ + lobby.frame.seconds;
  if (!std::ranges::contains(skies, shown_sky_) || still_seconds_ > sky_waits_seconds) shown_sky_ = setup.sky;
  const auto aside = [&](const Area& area) {
    lobby.show_ship(shown_sky_, lobby.career().chosen_ship(mission, setup.side), area);
  };
  if (!page_.run(lobby.frame, {.title = "Skirmish", .rows = rows, .rows_share = 0.52F, .aside = aside, .dimming = 0})) {
    lobby.route = {FrontId::title};
  }
}

}  // namespace myriad::ui
