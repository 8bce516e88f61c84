#pragma once

#include "game/content/ship_type.hpp"

namespace myriad::sim {

struct Loadout {
  content::ShipTypeId ship = 0;
  content::WeaponId gun = content::no_weapon;
  content::WeaponId launcher = content::no_weapon;
};

}  // namespace myriad::sim
