// The models in assets/, as the game will see them.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "engine/collision/distance.hpp"
#include "engine/collision/segment.hpp"
#include "engine/collision/shape.hpp"
#include "engine/core/files.hpp"
#include "engine/model/import.hpp"

namespace myriad::shipyard {

inline model::Model load_shipped(const std::string& name) {
  return model::load_model(data_directory() / "assets/models" / (name + ".glb"));
}

inline collision::Shape shape_of(const model::Model& model) {
  std::vector<collision::Piece> pieces;
  for (std::size_t part = 0; part < model.parts.size(); ++part) {
    for (const model::ConvexHull& hull : model.parts[part].hulls) {
      pieces.push_back({{hull.vertices, hull.triangles}, static_cast<collision::PartId>(part)});
    }
  }
  return collision::Shape(std::move(pieces));
}

/// Its parameter is a model's name.
class Shipped : public testing::TestWithParam<std::string> {
 protected:
  float distance_to_shape(const glm::vec3& point) const { return find_gap({.position = point}, body).distance; }

  collision::Hit cast(const glm::vec3& from, const glm::vec3& to, float radius = 0) const {
    return intersect({from, to, radius}, body, collision::Motion::frozen);
  }

  const model::Model model = load_shipped(GetParam());
  const collision::Shape shape = shape_of(model);
  const collision::Body body{.half_extents = shape.half_extents(), .shape = &shape};
};

inline std::string model_name(const testing::TestParamInfo<std::string>& info) { return info.param; }

}  // namespace myriad::shipyard
