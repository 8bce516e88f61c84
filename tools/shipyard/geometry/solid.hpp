// Everything in the shipyard is made of convex polygons, which stay convex however they are cut.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/maths.hpp"

namespace myriad::shipyard {

/// The detail that a surface is given once the ship's shapes are laid down.
enum class Skin : std::uint8_t { bare, armour, machinery, decks, slats, torn };

struct Paint {
  /// Linear, as are all colours here.
  glm::vec3 colour{0};
  float metalness = 0;
  float roughness = 0.5F;
  Skin skin = Skin::bare;
  glm::vec3 glow{0};
};

struct Corner {
  glm::vec3 position{0};
  glm::vec3 normal{0};
  /// Scales the paint's colour and glow.
  float shade = 1;
  float openness = 1;
  /// Baked lamplight and embers.
  glm::vec3 light{0};
};

/// Counter-clockwise from outside.
struct Face {
  std::vector<Corner> corners;
  Paint paint;
};

using Solid = std::vector<Face>;
using Points = std::vector<glm::vec3>;

inline constexpr glm::vec3 starboard{1, 0, 0};
inline constexpr glm::vec3 up{0, 1, 0};
inline constexpr glm::vec3 down{0, -1, 0};
inline constexpr glm::vec3 ahead{0, 0, -1};
inline constexpr glm::vec3 astern{0, 0, 1};

inline glm::vec3 mirrored(const glm::vec3& v) { return {-v.x, v.y, v.z}; }

/// Turns +Z towards `direction`.
glm::quat pointing(const glm::vec3& direction);

Paint with_skin(Paint paint, Skin skin);
bool glows(const Paint& paint);

/// With the face's own normal at every corner.
Face flat_face(const Points& points, const Paint& paint, float shade = 1);

glm::vec3 centre_of(const Face& face);
/// Along the normal, and as long as the area.
glm::vec3 area_of(const Face& face);
glm::vec3 normal_of(const Face& face);
Points points_of(const Solid& solid);

void append(Solid& solid, const Solid& more);
Face shaded(Face face, float shade);
Solid placed(Solid solid, const Pose& pose, float scale = 1);
Solid with_mirror_image(Solid solid);

}  // namespace myriad::shipyard
