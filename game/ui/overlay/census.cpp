#include "game/ui/overlay/census.hpp"

#include <algorithm>
#include <iterator>

#include "engine/collision/census.hpp"
#include "engine/collision/contact.hpp"
#include "engine/core/timing.hpp"

namespace myriad::ui {

Occupancy occupancy_of(const collision::Space& space) {
  Occupancy occupancy;
  for (const collision::Cell& cell : occupied_cells(space)) {
    ++occupancy.cells;
    occupancy.fullest = std::max<std::size_t>(occupancy.fullest, cell.occupants);
    ++occupancy.histogram[std::min<std::size_t>(cell.occupants, occupancy.histogram.size()) - 1];
  }
  return occupancy;
}

std::optional<Separation> find_separation(const collision::Body& a, const collision::Body& b) {
  const glm::mat3 a_axes = glm::mat3_cast(a.orientation);
  const glm::mat3 b_axes = glm::mat3_cast(b.orientation);
  std::optional<Separation> widest;
  for (int index = 0; index < 15; ++index) {
    const glm::vec3 line = index < 3   ? a_axes[index]
                           : index < 6 ? b_axes[index - 3]
                                       : glm::cross(a_axes[index / 3 - 2], b_axes[index % 3]);
    const glm::vec3 axis = direction_or(glm::dot(line, b.position - a.position) < 0 ? -line : line, {0, 0, 0});
    const auto shadow = [&](const glm::vec3& corner) { return glm::dot(corner - a.position, axis); };
    const float a_ends = shadow(std::ranges::max(corners_of(a), {}, shadow));
    const float b_begins = shadow(std::ranges::min(corners_of(b), {}, shadow));
    if (b_begins - a_ends > (widest ? widest->gap() : 0)) widest = {index, axis, a_ends, b_begins};
  }
  return widest;
}

BruteForceCheck::BruteForceCheck(std::shared_ptr<const sim::Movers> movers) : movers_(std::move(movers)) {
  constexpr float rounding_allowance = 0.1F;
  for (const collision::Body& body : movers_->bodies) {
    spheres_.emplace_back(body.position,
                          glm::length(body.half_extents) + glm::length(body.motion) + rounding_allowance);
  }
  std::ranges::copy_if(movers_->pairs, std::back_inserter(by_hash_),
                       [](const collision::Pair& pair) { return !collision::is_static(pair.b); });
}

void BruteForceCheck::work(double budget_ms) {
  if (done()) return;
  const Stopwatch stopwatch;
  const std::vector<collision::Body>& bodies = movers_->bodies;
  do {
    const glm::vec4 sphere = spheres_[next_];
    for (std::size_t other = next_ + 1; other < spheres_.size(); ++other) {
      const float reach = sphere.w + spheres_[other].w;
      if (length_squared(glm::vec3(sphere) - glm::vec3(spheres_[other])) > reach * reach) continue;
      const collision::Body& a = bodies[next_];
      const collision::Body& b = bodies[other];
      if ((a.layers & b.collides_with) != 0 && (b.layers & a.collides_with) != 0 && are_touching(a, b)) {
        found_.push_back({static_cast<collision::BodyId>(next_), static_cast<collision::BodyId>(other)});
      }
    }
    ++next_;
  } while (!done() && stopwatch.elapsed_ms() < budget_ms);
  spent_ms_ += stopwatch.elapsed_ms();
}

float BruteForceCheck::progress() const {
  const auto left = static_cast<float>(pairs_among(spheres_.size() - next_));
  return done() ? 1 : 1 - left / static_cast<float>(std::max<std::uint64_t>(pairs_among(spheres_.size()), 1));
}

double BruteForceCheck::hash_ms() const {
  const collision::StepCounts& counts = movers_->space.counts();
  return counts.bounds_ms + counts.cells_ms + counts.pairs_ms;
}

}  // namespace myriad::ui
