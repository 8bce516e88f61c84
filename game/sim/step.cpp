#include "game/sim/step.hpp"

#include <array>
#include <cassert>

#include "engine/core/timing.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

struct System {
  std::string_view name;
  void (*run)(Context&);
};

constexpr std::array systems{
    // Remove and spawn.
    System{"clear", clear_away},
    System{"arrive", arrive},
    System{"hangars", run_hangars},
    // Move.
    System{"commands", apply_commands},
    System{"fly", fly},
    System{"guide", guide_missiles},
    // Hit.
    System{"collide", collide},
    System{"bumps", resolve_bumps},
    System{"bolts", move_bolts},
    System{"fuses", fuse_missiles},
    System{"beams", burn_beams},
    System{"damage", apply_damage},
    // Decide what to do in the next tick.
    System{"squadrons", lead_squadrons},
    System{"danger", ration_danger},
    System{"think", think},
    System{"advise", advise},
    System{"targets", select_targets},
    // Fire.
    System{"turrets", work_turrets},
    System{"guns", fire_guns},
    System{"launchers", launch_ordnance},
    // Move the mission on, and keep the score.
    System{"script", run_script},
    System{"pickups", run_pickups},
    System{"waves", run_waves},
    System{"judge", judge},
};

}  // namespace

void step(World& world, std::span<const Command> commands, Movers& movers, Workspace& workspace) {
  assert(commands.size() == world.seats.size());
  Context context{world, commands, movers, workspace.output, workspace.chunks};
  Profile& profile = workspace.profile;
  workspace.output.clear();
  profile.systems.clear();
  profile.total_ms = 0;
  ++world.tick;
  Stopwatch watch;
  for (const System& system : systems) {
    system.run(context);
    profile.systems.push_back({system.name, watch.lap_ms()});
    profile.total_ms += profile.systems.back().ms;
  }
}

}  // namespace myriad::sim
