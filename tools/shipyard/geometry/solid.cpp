#include "tools/shipyard/geometry/solid.hpp"

#include <algorithm>

namespace myriad::shipyard {

glm::quat pointing(const glm::vec3& direction) {
  const glm::vec3 z = glm::normalize(direction);
  const glm::vec3 x = direction_or(glm::cross(up, z), starboard);
  return glm::quat_cast(glm::mat3(x, glm::cross(z, x), z));
}

Paint with_skin(Paint paint, Skin skin) {
  paint.skin = skin;
  return paint;
}

bool glows(const Paint& paint) { return paint.glow != glm::vec3(0); }

Face flat_face(const Points& points, const Paint& paint, float shade) {
  Face face{.paint = paint};
  for (const glm::vec3& point : points) face.corners.push_back({.position = point, .shade = shade});
  const glm::vec3 normal = normal_of(face);
  for (Corner& corner : face.corners) corner.normal = normal;
  return face;
}

glm::vec3 centre_of(const Face& face) {
  glm::vec3 sum(0);
  for (const Corner& corner : face.corners) sum += corner.position;
  return sum / static_cast<float>(face.corners.size());
}

glm::vec3 area_of(const Face& face) {
  glm::vec3 twice(0);
  const auto spoke = [&](std::size_t index) { return face.corners[index].position - face.corners[0].position; };
  for (std::size_t index = 2; index < face.corners.size(); ++index) twice += glm::cross(spoke(index - 1), spoke(index));
  return twice / 2.0F;
}

glm::vec3 normal_of(const Face& face) { return direction_or(area_of(face), up); }

Points points_of(const Solid& solid) {
  Points points;
  for (const Face& face : solid) {
    for (const Corner& corner : face.corners) points.push_back(corner.position);
  }
  return points;
}

void append(Solid& solid, const Solid& more) { solid.insert(solid.end(), more.begin(), more.end()); }

Face shaded(Face face, float shade) {
  for (Corner& corner : face.corners) corner.shade *= shade;
  return face;
}

Solid placed(Solid solid, const Pose& pose, float scale) {
  for (Face& face : solid) {
    for (Corner& corner : face.corners) {
      corner.position = to_world(pose, corner.position * scale);
      corner.normal = pose.orientation * corner.normal;
    }
  }
  return solid;
}

Solid with_mirror_image(Solid solid) {
  Solid image = solid;
  for (Face& face : image) {
    std::reverse(face.corners.begin() + 1, face.corners.end());
    for (Corner& corner : face.corners) {
      corner.position = mirrored(corner.position);
      corner.normal = mirrored(corner.normal);
    }
  }
  append(solid, image);
  return solid;
}

}  // namespace myriad::shipyard
