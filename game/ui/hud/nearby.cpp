#include "game/ui/hud/nearby.hpp"

#include "game/sim/movers.hpp"

namespace myriad::ui {

std::vector<const match::ShipView*> nearest_craft(const Scene& scene, sim::Side side, float range, std::size_t most) {
  std::vector<collision::Neighbour> room(most);
  std::vector<const match::ShipView*> ships;
  for (const collision::Neighbour& found :
       scene.snapshot.movers->space.nearest(scene.hud().pose.position, range, {sim::layer::craft(side)}, room)) {
    const match::ShipView& ship = scene.snapshot.ships[found.body];
    if (!ship.gone && ship.id != scene.hud().ship) ships.push_back(&ship);
  }
  return ships;
}

}  // namespace myriad::ui
