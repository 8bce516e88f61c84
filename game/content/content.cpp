#include "game/content/content.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "game/content/layout.hpp"
#include "game/content/model_shelf.hpp"
#include "game/content/read/readers.hpp"

namespace myriad::content {
namespace {

/// Of each kind, that all mods together add to the game's own.
constexpr std::size_t max_added_files = 1000;

/// Every item has its name before any is read, so that one can refer to another.
template <class Item>
void read_folder(Content& content, std::vector<Item> Content::* list, std::string_view folder,
                 void (*read)(Fields&, const Content&, Item&), Faults& faults) {
  const auto file_of = [&](const std::string& name) { return std::format("{}/{}.toml", folder, name); };
  std::vector<std::string> names = toml_names(content.layers, folder);
  const std::size_t max_count = toml_names({{content.layers.folders.front()}}, folder).size() + max_added_files;
  if (names.size() > max_count) {
    faults.add(std::format("{}: is over the limit of {} {} that mods may add",
                           find_file(content.layers, file_of(names[max_count])), max_added_files, folder));
    names.resize(max_count);
  }
  for (const std::string& name : names) (content.*list).emplace_back().name = name;
  for (Item& item : content.*list) {
    Fields::read_layered(content.layers, file_of(item.name), faults,
                         [&](Fields& fields) { read(fields, content, item); });
  }
}

}  // namespace

Layers base_layers() {
  const std::filesystem::path assets = data_directory() / "assets";
  if (!std::filesystem::is_directory(assets)) throw Error("{}: the game's assets are missing", assets.string());
  return {{assets.string()}};
}

std::shared_ptr<const Content> read_content(const Layers& layers, Faults& faults, ModelShelf& models) {
  auto content = std::make_shared<Content>();
  content->layers = layers;
  content->models = &models;
  content->skies = toml_names(layers, "skies");
  Fields::read_layered(layers, "rules.toml", faults,
                       [&](Fields& fields) { read_rules(fields, *content, content->rules); });
  read_folder(*content, &Content::weapons, "weapons", read_weapon, faults);
  read_folder(*content, &Content::ships, "ships", read_ship, faults);
  read_folder(*content, &Content::missions, "missions", read_mission, faults);
  content->models = nullptr;
  return content;
}

std::shared_ptr<const Content> load_content(const Layers& layers) {
  ModelShelf models(base_layers().folders.front());
  return or_raise([&](Faults& faults) {
    auto content = read_content(layers, faults, models);
    const auto used = std::views::keys(models.entries()) | std::ranges::to<std::vector>();
    if (layers.folders.size() > 1) check_layout(layers, 1, used, faults);
    return content;
  });
}

const Mission& find_mission(const Content& content, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Mission& mission : content.missions) {
    if (mission.name == name) return mission;
    names.push_back(mission.name);
  }
  throw Error("there is no mission '{}'; the missions are: {}", name, join_strings(names, ", "));
}

std::optional<ShipTypeId> find_ship_type(const Content& content, std::string_view fleet, ShipClass ship_class) {
  const auto found = std::ranges::find_if(
      content.ships, [&](const ShipType& type) { return type.fleet == fleet && type.ship_class == ship_class; });
  if (found == content.ships.end()) return std::nullopt;
  return static_cast<ShipTypeId>(found - content.ships.begin());
}

}  // namespace myriad::content
