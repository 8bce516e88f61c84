#include "engine/collision/hash/cell_size.hpp"

#include <algorithm>
#include <cmath>

#include "engine/collision/kernels/kernels.hpp"
#include "engine/core/random.hpp"

namespace myriad::collision {
namespace {

constexpr float widths_per_cell = 6;
constexpr float ideal_cellmates = 24;
constexpr float cellmate_tolerance = 1.5F;
constexpr float size_tolerance = 1.1F;

// Among 2 sqrt(n) samples the number of close pairs, and so the noise, does not depend on n.
constexpr float samples_per_root = 2;
constexpr std::size_t max_samples = 2048;
constexpr std::size_t width_samples = 16;

}  // namespace

float cell_size_for(float width) { return std::max(min_cell_size, widths_per_cell * width); }

CellChoice choose_cell_size(const Population& population, float previous) {
  const auto count = static_cast<float>(population.size());
  const std::size_t samples = std::min(max_samples, static_cast<std::size_t>(samples_per_root * std::sqrt(count)));
  // NOLINTNEXTLINE(*-member-init): clearing it would cost more than a small step does
  [[indeterminate]] std::array<std::array<float, max_samples + block_size>, 3> centres;
  std::array<float, width_samples> widths{};
  Bounds extent;
  Random random(0);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const Bounds bounds = population.bounds(random.below(static_cast<std::uint32_t>(population.size())));
    for (int axis = 0; axis < 3; ++axis) centres[axis][sample] = centre_of(bounds)[axis];
    widths[sample % width_samples] = width_of(bounds);
    extent = merged(extent, bounds);
  }

  // The lower quartile: bodies that are too large move up a level, but those too small have nowhere to go.
  const std::span sampled_widths = std::span(widths).first(std::min(samples, width_samples));
  const auto quartile = sampled_widths.begin() + std::ssize(sampled_widths) / 4;
  std::ranges::nth_element(sampled_widths, quartile);

  float smallest = cell_size_for(*quartile);
  float largest = std::max(smallest, 2 * width_of(extent));
  if (count <= ideal_cellmates * cellmate_tolerance) return {largest, *quartile};

  for (auto& axis : centres) std::fill_n(axis.begin() + samples, block_size, NAN);
  const float cellmates_per_pair = 2 * count / static_cast<float>(samples * (samples - 1));
  float size = std::clamp(previous, smallest, largest);
  while (largest > smallest * size_tolerance) {
    const std::size_t pairs =
        count_close_pairs({centres[0].data(), centres[1].data(), centres[2].data()}, samples, size / 2);
    const float cellmates = static_cast<float>(pairs) * cellmates_per_pair;
    if (cellmates > ideal_cellmates * cellmate_tolerance) {
      largest = size;
    } else if (cellmates < ideal_cellmates / cellmate_tolerance) {
      smallest = size;
    } else {
      break;
    }
    size = std::sqrt(smallest * largest);
  }
  return {size, *quartile};
}

}  // namespace myriad::collision
