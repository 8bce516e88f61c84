// The scenes that both the tests and the benchmark use.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/core/random.hpp"
#include "tools/collide/scene.hpp"

namespace myriad::collide {

struct SceneKind {
  std::string_view name;
  Box (*make_box)(Random& random, int index, int count);

  Scene make(int count, std::uint64_t seed) const;
};

/// dogfight, furball, fleet and belt.
std::span<const SceneKind> battle_scenes();
/// Those that break or slow a naive grid or SAT.
std::span<const SceneKind> hard_scenes();

/// Throws an Error if there is none of that name.
const SceneKind& scene_kind(std::string_view name);

}  // namespace myriad::collide
