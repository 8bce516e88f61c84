// The systems, in the order in which they run. Each has a file of its own.
#pragma once

#include "game/sim/context.hpp"

namespace myriad::sim {

// Only these three remove ships, and only they and a respawn add any, so rows hold for the rest of the tick.
void clear_away(Context& context);
void arrive(Context& context);
void run_hangars(Context& context);

void apply_commands(Context& context);
void fly(Context& context);
void guide_missiles(Context& context);

void collide(Context& context);
void resolve_bumps(Context& context);
void move_bolts(Context& context);
void fuse_missiles(Context& context);
void burn_beams(Context& context);
void apply_damage(Context& context);

void lead_squadrons(Context& context);
void ration_danger(Context& context);
void think(Context& context);
void advise(Context& context);
void select_targets(Context& context);

void work_turrets(Context& context);
void fire_guns(Context& context);
void launch_ordnance(Context& context);

// In the script folder.
void run_script(Context& context);
void run_pickups(Context& context);
void run_waves(Context& context);

void judge(Context& context);

}  // namespace myriad::sim
