#include "game/content/model_shelf.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/model/import.hpp"

namespace myriad::content {
namespace {

model::Model read_untrusted(const std::string& path, const std::string& folder) {
  if (!std::ranges::contains(model_extensions, lower_case(std::filesystem::path(path).extension().string()))) {
    throw Error("{} must end in one of: {}", path, join_strings(model_extensions, ", "));
  }
  std::vector<std::string> warnings = model::try_model(path, folder);
  model::Model shape = model::load_model(path, model::Contents::shape, folder);
  shape.warnings = std::move(warnings);
  return shape;
}

}  // namespace

const model::Model& ModelShelf::shape(const Layers& layers, const std::string& path) {
  if (path.empty()) throw Error("it names no file");
  const auto [place, is_new] = entries_.try_emplace(path);
  Entry& entry = place->second;
  if (is_new) {
    try {
      const std::string folder = layer_of(layers, path);
      entry.shape = folder == trusted_ ? model::load_model(path, model::Contents::shape) : read_untrusted(path, folder);
    } catch (const Error& error) {
      entry.fault = error.what();
    }
  }
  if (!entry.shape) throw Error("{}", entry.fault);
  return *entry.shape;
}

std::shared_ptr<const model::Placement> ModelShelf::get_placement(const model::Model& model, ShipClass ship_class,
                                                                  const Fitting& fitting) {
  const PlacementKey key{&model, ship_class, fitting};
  const auto cached = std::ranges::find(placements_, key, [](const auto& entry) { return entry.first; });
  if (cached != placements_.end()) return cached->second;
  return placements_.emplace_back(key, std::make_shared<model::Placement>(fit_ship(model, ship_class, fitting))).second;
}

}  // namespace myriad::content
