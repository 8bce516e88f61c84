#pragma once

#include <vector>

#include "engine/collision/body.hpp"
#include "game/sim/event.hpp"
#include "game/sim/world/ordnance.hpp"
#include "game/sim/world/seat.hpp"

namespace myriad::sim {

/// Harm that has landed on a body, and has yet to be worked out.
struct Blow {
  collision::BodyId victim = collision::no_body;
  PartId part = 0;
  /// What was rammed, if there is no weapon.
  Culprit culprit = Culprit::ship;
  Source source;
  float damage = 0;
  glm::vec3 position{0};
  glm::vec3 normal{0};
};

/// What a system leaves for later ones, since one that runs in parallel may change only its own rows.
struct Output {
  std::vector<Event> events;
  std::vector<Blow> blows;
  std::vector<Bolt> bolts;
  /// The ships that let go of a lock, and those that drop a flare.
  std::vector<entity::Row> launchers;
  std::vector<entity::Row> flarers;
  /// For queries.
  std::vector<collision::BodyId> found;

  void clear();
  void append(const Output& other);
};

}  // namespace myriad::sim
