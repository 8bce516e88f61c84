#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/core/maths.hpp"

namespace myriad::collision {

class Shape;

/// No coordinate of a position, half extent or motion may be larger, in metres.
inline constexpr float max_coordinate = 1e6F;
/// An orientation need not be normalised, but its squared length must lie between this and its inverse.
inline constexpr float min_orientation_norm = 1e-6F;
/// Of movers in a step, and of static bodies in a Scenery.
inline constexpr std::size_t max_bodies = 16'000'000;

/// A mover's id is its index in the span given to Space::step. A static body's id comes from Scenery::add.
using BodyId = std::uint32_t;
inline constexpr BodyId no_body = 0xffff'ffff;
inline constexpr BodyId first_static_id = 0x8000'0000;
constexpr bool is_static(BodyId id) { return id >= first_static_id; }

/// A set of up to 16 layers, a bit each.
using Layers = std::uint16_t;
inline constexpr Layers all_layers = 0xffff;

/// The caller's name for a part of a compound shape. A plain box is part 0.
using PartId = std::uint16_t;

/// An oriented box, or a finer shape inside one. It fills one cache line.
struct alignas(64) Body {
  glm::vec3 position{0};
  glm::quat orientation = no_rotation;
  /// With a shape, give Shape::half_extents() times any factor: the shape is scaled evenly to fit.
  glm::vec3 half_extents{0};
  /// How far it came during this step to end at `position`. All of that path collides, so nothing tunnels.
  glm::vec3 motion{0};
  /// Two bodies are a pair only if each has a layer in the other's `collides_with`.
  Layers layers = 1;
  Layers collides_with = all_layers;
  /// Borrowed. Null for a plain box.
  const Shape* shape = nullptr;
};

inline Body at_rest(const Body& body) {
  Body resting = body;
  resting.motion = {};
  return resting;
}

/// Why the body would be refused, or nothing if it is sound.
std::string_view fault_of(const Body& body);

/// Bits 0, 1 and 2 of a corner's index are set on the box's +x, +y and +z sides.
std::array<glm::vec3, 8> corners_of(const Body& body);

}  // namespace myriad::collision
