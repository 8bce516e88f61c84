// Makes a ship of a model that may be of any size, face any way and name no hardpoints.
#pragma once

#include <optional>

#include "engine/model/placement.hpp"
#include "game/content/ship_type.hpp"

namespace myriad::content {

/// A ship's longest side, in metres.
struct Sizes {
  /// What its file may ask for.
  float least = 0;
  float most = 0;
  /// A model that is not within a factor of two of this, and whose file names no size, is given it.
  float usual = 0;
};

Sizes sizes_of(ShipClass ship_class);

/// What a ship's file says about its model. The rest is worked out from the model.
struct Fitting {
  std::optional<float> size;
  /// In the model's file. They are at right angles.
  std::optional<glm::vec3> facing;
  glm::vec3 up{0, 1, 0};

  bool operator==(const Fitting&) const = default;
};

model::Placement fit_ship(const model::Model& model, ShipClass ship_class, const Fitting& fitting);

}  // namespace myriad::content
