// Reads a World out into what the presentation and the scripted pilots see.
#pragma once

#include "game/match/snapshot.hpp"
#include "game/sim/world.hpp"

namespace myriad::match {

/// Overwrites `hud`, reusing its memory.
void read_hud(const sim::World& world, sim::SeatId seat, Hud& hud);

void read_mission_hud(const sim::World& world, const sim::Seat& seat, MissionHud& hud);

/// Nothing while the battle is undecided.
std::optional<Outcome> outcome_of(const sim::World& world);

RunSummary summarize_run(const sim::World& world);

/// Fills in all that comes from the World.
void read_world(const sim::World& world, Snapshot& snapshot);

}  // namespace myriad::match
