#include "game/app/check_content.hpp"

#include <algorithm>
#include <cstdlib>
#include <print>

#include "engine/model/placement.hpp"
#include "game/app/inspection.hpp"
#include "game/content/mods.hpp"

namespace myriad::app {
namespace {

/// So that an author can see what was worked out from the model, and overrule it.
void print_fitting(const content::ShipType& ship) {
  const model::Placement& placement = *ship.placement;
  const glm::vec3 nose = forward_of(glm::conjugate(placement.turn));
  const int axis = std::ranges::max({0, 1, 2}, {}, [&](int index) { return std::abs(nose[index]); });
  const auto count = [&](std::string_view kind) {
    return std::ranges::count(placement.hardpoints, kind, [](const auto& point) { return model::kind_of(point.name); });
  };
  std::println("{}: facing {}{}, scaled by {:.3g}, radius {:.1f} m; hulls {}, guns {}, turrets {}, drives {}",
               ship.name, nose[axis] > 0 ? '+' : '-', "xyz"[axis], placement.scale, ship.radius,
               ship.shape->pieces().size(), count("gun"), ship.turrets.size(), count("drive"));
}

}  // namespace

int check_content(const std::string& folder, std::vector<std::string> below) {
  below.push_back(folder);
  const Layers layers = content::with_mods(content::base_layers(), {.folders = below, .installed = false});
  content::ModelShelf shelf(content::base_layers().folders.front());
  const Inspection found = inspect_layers(layers, layers.folders.size() - 1, shelf);
  for (const Faults* list : {&found.faults, &found.strays, &found.warnings}) {
    for (const std::string& line : list->lines()) std::println(stderr, "{}", line);
  }
  if (const std::size_t count = found.faults.lines().size() + found.strays.lines().size(); count > 0) {
    std::println(stderr, "{} {}", count, count == 1 ? "fault" : "faults");
    return EXIT_FAILURE;
  }
  for (const std::string& warning : found.idle) std::println(stderr, "{}", warning);
  for (const content::ShipType& ship : found.content->ships) {
    if (layer_of(layers, ship.model) == folder) print_fitting(ship);
  }
  std::println("{}: no faults", folder);
  return EXIT_SUCCESS;
}

}  // namespace myriad::app
