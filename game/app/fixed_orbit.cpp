#include "game/app/fixed_orbit.hpp"

namespace myriad::app {

std::optional<glm::vec3> find_subject(FixedOrbit::Subject subject, const match::Snapshot& snapshot) {
  using Subject = FixedOrbit::Subject;
  const match::Hud& hud = snapshot.huds.front();
  const auto position_of = [&](const match::ShipView& ship) {
    return match::blended(ship.previous, ship.pose, snapshot.blend).position;
  };
  if (subject == Subject::battle) return glm::vec3(0);
  if (subject == Subject::player) {
    const match::ShipView* ship = match::find_ship(snapshot, hud.ship);
    return ship != nullptr ? position_of(*ship) : hud.pose.position;
  }
  for (const match::CapitalView& capital : snapshot.capitals) {
    const match::ShipView& ship = snapshot.ships[capital.row];
    const bool carrier = snapshot.content->ships[ship.type].ship_class == content::ShipClass::carrier;
    if (carrier && (ship.side == hud.side) == (subject == Subject::own_carrier)) return position_of(ship);
  }
  return std::nullopt;
}

}  // namespace myriad::app
