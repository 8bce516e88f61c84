#include "game/sim/stage.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "game/sim/order_of_battle.hpp"
#include "game/sim/rocks.hpp"

namespace myriad::sim {
namespace {

/// Between the middles of two fronts, in half widths and half heights.
constexpr float front_spacing = 2.2F;

/// Fronts stand side by side and above each other, in the roundest wall that they can make.
std::vector<glm::vec3> lay_out_fronts(const content::Mission& mission, std::size_t count) {
  const int reach = static_cast<int>(count);
  std::vector<glm::vec3> fronts;
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      fronts.push_back(glm::vec3(column, row, 0) * glm::vec3(mission.half_width, mission.half_height, 0) *
                       front_spacing);
    }
  }
  std::ranges::stable_sort(fronts, {}, length_squared);
  fronts.resize(count);
  return fronts;
}

}  // namespace

std::shared_ptr<const Stage> make_stage(std::shared_ptr<const content::Content> content, const Setup& setup) {
  auto stage = std::make_shared<Stage>();
  stage->setup = setup;
  stage->content = std::move(content);
  stage->mission = std::make_unique<content::Mission>(as_fought(*stage->content, setup));
  stage->loadout = choose_loadout(*stage->content, *stage->mission, setup);
  stage->ships = count_ships(*stage->mission, setup);
  if (setup.rocks > max_rocks) throw Error("a belt has at most {} rocks, not {}", max_rocks, setup.rocks);
  stage->setup.rocks = std::max(setup.rocks, stage->mission->rocks.belt);

  check_rock_count(*stage->mission, stage->ships);
  stage->fronts = lay_out_fronts(*stage->mission, count_fronts(*stage->mission, stage->ships));
  for (std::uint32_t front = 0; front < stage->fronts.size(); ++front)
    stage->forces.push_back(forces_on(*stage, front));
  stage->arena_radius = glm::length(stage->fronts.back()) + stage->mission->arena_margin;
  stage->scenery = collision::Scenery(scatter_rocks(*stage));
  return stage;
}

float crowding_of(const Stage& stage) {
  if (stage.mission->ships == 0) return 1;
  return static_cast<float>(stage.ships) / static_cast<float>(stage.fronts.size() * stage.mission->ships);
}

std::uint32_t nearest_front(const Stage& stage, const glm::vec3& point) {
  const auto distance = [&](const glm::vec3& front) { return length_squared(front - point); };
  return static_cast<std::uint32_t>(std::ranges::min_element(stage.fronts, {}, distance) - stage.fronts.begin());
}

glm::vec3 on_front(const Stage& stage, std::size_t front, Side side, const glm::vec3& point) {
  return stage.fronts[front] + (side == player_side ? point : point * glm::vec3{-1, 1, -1});
}

}  // namespace myriad::sim
