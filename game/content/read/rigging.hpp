// Turns a model's hulls and hardpoints into plain data.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/model/model.hpp"
#include "game/content/content.hpp"

namespace myriad::content {

/// The model at `path`, which the key names. If it cannot be read, that is the key's fault and the result is null.
const model::Model* read_model(Fields& fields, std::string_view key, const std::string& path, const Content& content);

/// Fills in the shape, the muzzles and, for a capital ship, the parts. Their health and weapons are left to the caller.
/// `model` is in the ship's frame, and `turret` may be null. Throws an Error if the model lacks something.
void rig_ship(ShipType& ship, const model::Model& model, const model::Model* turret);

/// A rock for each model that the key lists.
std::vector<Rock> read_rock_kinds(Fields& fields, std::string_view key, const Content& content);

}  // namespace myriad::content
