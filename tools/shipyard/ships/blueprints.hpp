#pragma once

#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

void concord_interceptor(Yard& yard);
void concord_fighter(Yard& yard);
void concord_bomber(Yard& yard);
void concord_frigate(Yard& yard);
void concord_carrier(Yard& yard);

void dominion_interceptor(Yard& yard);
void dominion_fighter(Yard& yard);
void dominion_bomber(Yard& yard);
void dominion_frigate(Yard& yard);
void dominion_carrier(Yard& yard);

void concord_turret(Yard& yard);
void dominion_turret(Yard& yard);
void cockpit(Yard& yard);
void missile(Yard& yard);
void torpedo(Yard& yard);

inline const std::vector<Blueprint> blueprints{
    {"concord_interceptor", concord_interceptor, concord, 0.75},
    {"concord_fighter", concord_fighter, concord, 0.8},
    {"concord_bomber", concord_bomber, concord, 1.05},
    {"concord_frigate", concord_frigate, concord, 2.8, {-6}},
    {"concord_carrier", concord_carrier, concord, 10, {-195, -5, 205}},
    {"concord_turret", concord_turret, concord, 3.5},
    {"concord_cockpit", cockpit, concord, 0.1},
    {"dominion_interceptor", dominion_interceptor, dominion, 0.75},
    {"dominion_fighter", dominion_fighter, dominion, 0.8},
    {"dominion_bomber", dominion_bomber, dominion, 1.05},
    {"dominion_frigate", dominion_frigate, dominion, 2.8, {-6}},
    {"dominion_carrier", dominion_carrier, dominion, 10, {-195, -5, 205}},
    {"dominion_turret", dominion_turret, dominion, 3.5},
    {"dominion_cockpit", cockpit, dominion, 0.1},
    {"missile", missile, concord, 0.5},
    {"torpedo", torpedo, concord, 1},
};

}  // namespace myriad::shipyard
