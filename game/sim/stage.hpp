#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/collision/scenery.hpp"
#include "game/content/content.hpp"
#include "game/sim/ids.hpp"
#include "game/sim/loadout.hpp"
#include "game/sim/setup.hpp"

namespace myriad::sim {

/// What one fleet starts with on one front.
struct Force {
  std::uint32_t small_ships = 0;
  /// In the world's frame.
  std::vector<content::Posting> capitals;
};

/// All of a battle that never changes. Every copy of the World, and every snapshot, shares one.
struct Stage {
  Setup setup;
  std::shared_ptr<const content::Content> content;
  /// As it is fought, with the setup's sky and sides.
  std::unique_ptr<const content::Mission> mission;
  Loadout loadout;
  /// In flight at the start.
  std::uint32_t ships = 0;
  /// The arena is a ball about the origin. The player's fleet starts towards +Z, and +Y is up.
  float arena_radius = 0;
  /// The middle of each front. The first is the origin, where the player starts.
  std::vector<glm::vec3> fronts;
  /// By front, and then by side.
  std::vector<std::array<Force, 2>> forces;
  /// The rocks.
  collision::Scenery scenery;
};

/// Throws an Error if the mission does not exist or the setup does not suit it.
std::shared_ptr<const Stage> make_stage(std::shared_ptr<const content::Content> content, const Setup& setup);

/// The ships on a front, against the number that the mission was written for. Carriers' armour and launches keep up.
float crowding_of(const Stage& stage);

std::uint32_t nearest_front(const Stage& stage, const glm::vec3& point);

/// From a fleet's own frame on one front to the world's.
glm::vec3 on_front(const Stage& stage, std::size_t front, Side side, const glm::vec3& point);

/// How to draw one of the scenery's bodies.
struct RockLook {
  /// An index into the mission's RockField::kinds.
  std::size_t kind = 0;
  float scale = 1;
};

inline RockLook look_of(const Stage& stage, const collision::Body& rock) {
  std::size_t kind = 0;
  while (stage.mission->rocks.kinds[kind].shape.get() != rock.shape) ++kind;
  return {kind, rock.half_extents.x / rock.shape->half_extents().x};
}

}  // namespace myriad::sim
