#include "engine/collision/narrow/solid.hpp"

namespace myriad::collision {
namespace {

const Shape& unit_cube() {
  static const Shape cube({{Hull::box(glm::vec3(1))}});
  return cube;
}

}  // namespace

float scale_of(const Body& body) {
  // The tightest axis, so that the shape never leaves the box that the hash knows it by.
  return -largest(-body.half_extents / body.shape->half_extents());
}

Solid::Solid(const Body& body)
    : pieces_((body.shape != nullptr ? *body.shape : unit_cube()).pieces()),
      position_(body.position),
      rotation_(glm::mat3_cast(glm::normalize(glm::dquat(body.orientation)))),
      scale_(body.shape != nullptr ? glm::vec3(scale_of(body)) : body.half_extents) {}

}  // namespace myriad::collision
