#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"
#include "game/content/mission.hpp"
#include "game/content/rules.hpp"
#include "game/content/ship_type.hpp"
#include "game/content/ticks.hpp"
#include "game/content/weapon.hpp"

namespace myriad::content {

class ModelShelf;

/// Everything that the game's assets and the mods say about play. Each list is in the order of toml_names.
struct Content {
  /// Where it came from. Looks, skies and sounds come from there too.
  Layers layers;
  Rules rules;
  std::vector<Weapon> weapons;
  std::vector<ShipType> ships;
  std::vector<Mission> missions;
  /// The names of the files in skies/, which the view reads.
  std::vector<std::string> skies;
  /// For the readers. Null once they are done.
  ModelShelf* models = nullptr;
};

/// The game's own assets folder alone.
Layers base_layers();

/// Reads rules.toml, weapons/, ships/ and missions/. If it adds to `faults`, the result must not be played.
std::shared_ptr<const Content> read_content(const Layers& layers, Faults& faults, ModelShelf& models);
/// Throws an Error that names the file, the line and the cause of the first fault, or a misplaced file of a mod.
std::shared_ptr<const Content> load_content(const Layers& layers = base_layers());

/// Throws an Error that lists the missions, if none has that name.
const Mission& find_mission(const Content& content, std::string_view name);

/// The first of that class in the fleet.
std::optional<ShipTypeId> find_ship_type(const Content& content, std::string_view fleet, ShipClass ship_class);

}  // namespace myriad::content
