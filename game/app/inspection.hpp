#pragma once

#include <memory>

#include "game/content/content.hpp"
#include "game/content/model_shelf.hpp"

namespace myriad::app {

struct Inspection {
  /// Playable only if there are no faults.
  std::shared_ptr<const content::Content> content;
  Faults faults;
  /// Files that are meant as content but are not read. The rest of the mod works.
  Faults strays;
  /// What a model does without.
  Faults warnings;
  /// A warning for each model and sound that nothing names.
  std::vector<std::string> idle;
};

/// Reads content of every kind, and all the models and sounds that it takes from the layers from `first_layer`
/// up. Needs no display or sound device.
Inspection inspect_layers(const Layers& layers, std::size_t first_layer, content::ModelShelf& shelf);

}  // namespace myriad::app
