#include "game/content/mission.hpp"

#include "engine/core/error.hpp"

namespace myriad::content {

void check_rock_count(const Mission& mission, std::uint32_t ship_count) {
  const std::uint32_t front_count = count_fronts(mission, ship_count);
  if (front_count * mission.rocks.count <= max_rocks) return;
  throw Error(
      "the mission '{}' has {} rocks on each of the {} fronts of {} ships, which is over the limit of {} in all",
      mission.name, mission.rocks.count, front_count, ship_count, max_rocks);
}

}  // namespace myriad::content
