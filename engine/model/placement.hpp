#pragma once

#include <vector>

#include "engine/model/model.hpp"

namespace myriad::model {

/// How a file's model is brought into the frame and the size that its user needs.
struct Placement {
  glm::quat turn = no_rotation;
  /// After the turn, this point becomes the origin.
  glm::vec3 centre{0};
  float scale = 1;
  /// In the new frame. They take the place of the file's own.
  std::vector<Hardpoint> hardpoints;
};

inline glm::vec3 placed(const glm::vec3& point, const Placement& placement) {
  return (placement.turn * point - placement.centre) * placement.scale;
}
Hardpoint placed(Hardpoint hardpoint, const Placement& placement);
Model placed(Model model, const Placement& placement);

}  // namespace myriad::model
