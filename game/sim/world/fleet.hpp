// Squadrons and capital ships. Both last the whole battle, so an index names one.
#pragma once

#include <array>
#include <span>

#include "engine/core/maths.hpp"
#include "game/content/mission.hpp"
#include "game/content/rules.hpp"
#include "game/sim/ids.hpp"
#include "game/sim/world/packed.hpp"

namespace myriad::sim {

/// The home of a squadron that a script sent for, which gets no replacements.
inline constexpr std::uint32_t no_front = 0xffff'ffff;

MYRIAD_BEGIN_PACKED

struct Squadron {
  /// The first `count` are in flight, and the first of those leads.
  std::array<ShipId, content::max_squadron> members{};
  std::uint8_t count = 0;
  /// How many it has at full strength.
  std::uint8_t complement = 0;
  content::Job job = content::Job::intercept;
  Side side = player_side;
  content::ShipTypeId type = 0;
  /// The seat that a wing follows.
  SeatId seat = no_seat;
  /// A hangar is launching its replacements.
  bool refitting = false;
  /// Where it fights now, and where its replacements come from.
  std::uint32_t front = 0;
  std::uint32_t home_front = 0;

  /// Its leader's, as of its last turn. Before it arrives, where it will.
  glm::vec3 position{0};
  glm::vec3 goal{0};
  /// From the middle of its front: an interceptor's place on the line, or a striker's way through it.
  glm::vec3 post{0};
  /// The squadron that it fights, and the one that it escorts.
  SquadronId foe = no_squadron;
  SquadronId ward = no_squadron;
  /// How many enemy squadrons have it for their foe.
  std::uint32_t suitors = 0;
  /// The part of a capital ship that it attacks.
  Target objective;
  /// What a seat has sent it at. This overrides its job.
  Target order;
  /// When it jumps in, and later when it last had a replacement.
  Tick arrival_tick = 0;
  /// From then on it strikes, whatever its job was.
  Tick assault_tick = 0;

  // As in content::Spawn.
  content::UnitId unit = content::no_unit;
  content::UnitId target = content::no_unit;
  float armour = 1;
  float skill = 1;
};

struct PartState {
  float health = 0;
  /// When a turret can fire, or a hangar launch.
  Tick ready = 0;
  /// A turret's.
  glm::vec3 aim{0};
  Target target;
  /// The squadron that a hangar is launching.
  SquadronId launching = no_squadron;
};

enum class Phase : std::uint8_t { due, alive, dying, gone };

struct Capital {
  ShipId ship;
  content::ShipTypeId type = 0;
  Side side = player_side;
  Phase phase = Phase::due;
  /// When a ship that is due arrives, or a dying one breaks up.
  Tick phase_end = 0;
  std::uint32_t front = 0;
  glm::vec3 start{0};
  glm::vec3 station{0};
  content::UnitId unit = content::no_unit;
  std::uint16_t padding = 0;
  /// Scales the health of its parts, and of a frigate's hull.
  float armour = 1;
  Tick beam_ready = 0;
  content::PartSet destroyed = 0;
  /// As in ShipType::parts.
  std::array<PartState, content::max_parts> parts{};
};

struct Wreck {
  /// Of the fragment's centre.
  Pose pose;
  Pose previous;
  glm::vec3 velocity{0};
  glm::vec3 spin{0};
  content::ShipTypeId type = 0;
  /// An index into ShipType::fragments.
  std::uint16_t fragment = 0;
  Tick born = 0;
};

MYRIAD_END_PACKED

inline bool is_scripted(const Squadron& squadron) { return squadron.home_front == no_front; }

inline std::span<const ShipId> members_of(const Squadron& squadron) {
  return std::span(squadron.members).first(squadron.count);
}

}  // namespace myriad::sim
