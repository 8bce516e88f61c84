#include "engine/model/placement.hpp"

namespace myriad::model {

Hardpoint placed(Hardpoint hardpoint, const Placement& placement) {
  hardpoint.pose.position = placed(hardpoint.pose.position, placement);
  hardpoint.pose.orientation = placement.turn * hardpoint.pose.orientation;
  hardpoint.radius *= placement.scale;
  return hardpoint;
}

Model placed(Model model, const Placement& placement) {
  model.hardpoints = placement.hardpoints;
  if (placement.turn == no_rotation && placement.centre == glm::vec3(0) && placement.scale == 1) return model;
  for (Part& part : model.parts) {
    for (Levels* levels : {&part.intact, &part.wrecked}) {
      for (Mesh& mesh : *levels) {
        for (Vertex& vertex : mesh.vertices) {
          vertex.position = placed(vertex.position, placement);
          vertex.normal = placement.turn * vertex.normal;
        }
      }
    }
    for (ConvexHull& hull : part.hulls) {
      for (glm::vec3& vertex : hull.vertices) vertex = placed(vertex, placement);
    }
  }
  measure(model);
  return model;
}

}  // namespace myriad::model
