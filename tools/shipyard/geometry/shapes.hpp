// Closed solids, all lofted through rings of points.
#pragma once

#include <glm/vec2.hpp>

#include <functional>

#include "tools/shipyard/geometry/solid.hpp"

namespace myriad::shipyard {

/// A cross-section within the square from -1 to 1.
using Profile = std::vector<glm::vec2>;

/// From its right half, listed from the top down.
Profile symmetric(const Profile& half);
Profile upside_down(Profile profile);

inline const Profile square = symmetric({{1, 1}, {1, -1}});
inline const Profile chamfered = symmetric({{0.6, 1}, {1, 0.6}, {1, -0.6}, {0.6, -1}});
inline const Profile hexagon = symmetric({{0.55, 1}, {1, 0}, {0.55, -1}});
inline const Profile ridged = symmetric({{0, 1}, {0.62, 0.58}, {1, 0}, {0.5, -0.72}, {0, -1}});
inline const Profile diamond = symmetric({{0, 1}, {1, 0}, {0, -1}});

/// Where a profile stands along the keel, and its half width and half height there.
struct Station {
  float z;
  float x;
  float y;
  float width;
  float height;
};

/// The station whose profile fills a rectangle.
Station filling(float z, float x_from, float x_to, float y_from, float y_to);

/// A cross-section of a wing or a blade.
struct Chord {
  glm::vec3 lead;
  glm::vec3 trail;
  float thickness;
};

/// A point on the outline of a turned shape. Its paint runs on to the next, and `shade` dims a glow here.
struct Turn {
  float radius;
  float z;
  Paint paint;
  float shade = 1;
};

enum class Smooth : std::uint8_t { nowhere, along, around };
using PaintOf = std::function_ref<Paint(std::size_t ring, std::size_t side)>;

/// Rings may wind either way. The ends are capped, unless the last ring is the first.
Solid loft(const std::vector<Points>& rings, Smooth smooth, PaintOf paint_of);

Points ring_at(const Profile& profile, const Station& station);

/// With more than one step from station to station, it curves through them.
Solid body(const Profile& profile, const std::vector<Station>& stations, const Paint& paint, int steps = 1);

/// `foil` runs from the leading edge at x = -1. The strips at a sharp edge get `edge`.
Solid wing(const Profile& foil, const std::vector<Chord>& chords, const Paint& paint, const Paint& edge, int steps = 1);

/// About the Z axis. With eight sides or fewer it is faceted.
Solid lathe(const std::vector<Turn>& turns, int sides);

/// Copies of a solid, turned evenly about the Z axis.
Solid ring_of(const Solid& solid, int count);

/// Stands on `base`, and narrows to `taper` times its size at the top. A negative height hangs it from there.
Solid tower(const Profile& profile, const glm::vec3& base, const glm::vec3& size, float taper, float lean,
            const Paint& paint);

Solid box(const glm::vec3& centre, const glm::vec3& half_size, const Paint& paint);
Solid rod(const glm::vec3& from, const glm::vec3& to, float from_radius, float to_radius, const Paint& paint,
          int sides = 4);

}  // namespace myriad::shipyard
