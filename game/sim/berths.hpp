#pragma once

#include <functional>
#include <vector>

#include "game/sim/world.hpp"

namespace myriad::sim {

/// Of the room that a squadron needs to arrive in.
inline constexpr float squadron_radius = 160;

/// Finds places to jump in at that are clear of rocks, and of each other.
class Berths {
 public:
  explicit Berths(const Stage& stage) : stage_(stage) {}
  /// In a battle that is under way, they are also clear of capital ships, wrecks and seats.
  explicit Berths(const World& world);

  void reserve(const glm::vec3& centre, float radius) { taken_.push_back({centre, radius}); }
  void clear() { taken_.clear(); }

  /// The first proposal that has room, or else the last of many.
  glm::vec3 find(std::function_ref<glm::vec3()> propose, float radius = squadron_radius);

 private:
  struct Place {
    glm::vec3 centre;
    float radius;
  };

  const Stage& stage_;
  std::vector<Place> taken_;
  std::vector<collision::BodyId> rocks_;
};

}  // namespace myriad::sim
