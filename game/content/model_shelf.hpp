#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/layers.hpp"
#include "engine/model/model.hpp"
#include "game/content/read/fitting.hpp"

namespace myriad::content {

inline constexpr std::array<std::string_view, 4> model_extensions{".glb", ".gltf", ".obj", ".fbx"};

/// Reads each model that content names once, however many files name it.
class ModelShelf {
 public:
  struct Entry {
    std::optional<model::Model> shape;
    /// Why there is none.
    std::string fault;
  };

  /// A model from any other layer than `trusted` is first read in full, textures too, where it can do no harm.
  explicit ModelShelf(std::string trusted) : trusted_(std::move(trusted)) {}

  /// `path` is one that find_file gave for those layers. Throws an Error that names the file and the cause.
  const model::Model& shape(const Layers& layers, const std::string& path);

  /// fit_ship() of a `model` that shape() returned, computed once for each class and fitting.
  std::shared_ptr<const model::Placement> get_placement(const model::Model& model, ShipClass ship_class,
                                                        const Fitting& fitting);

  /// By path.
  const std::map<std::string, Entry>& entries() const { return entries_; }

 private:
  using PlacementKey = std::tuple<const model::Model*, ShipClass, Fitting>;

  std::string trusted_;
  std::map<std::string, Entry> entries_;
  std::vector<std::pair<PlacementKey, std::shared_ptr<const model::Placement>>> placements_;
};

}  // namespace myriad::content
