#pragma once

#include <span>
#include <vector>

#include "game/sim/command.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/output.hpp"
#include "game/sim/profile.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {

/// Memory that is kept from one tick to the next only to be reused, and what the last tick had to report.
struct Workspace {
  Output output;
  std::vector<Output> chunks;
  Profile profile;
};

/// Runs one tick, with a command for each seat. Its events are then in `workspace.output`, and its bodies in `movers`.
void step(World& world, std::span<const Command> commands, Movers& movers, Workspace& workspace);

/// Fills `movers` from the World as it stands. A step does this itself.
void index_movers(const World& world, Movers& movers);

}  // namespace myriad::sim
