#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "tools/collide/scene.hpp"

namespace myriad::bench {

inline constexpr std::array<std::string_view, 7> columns{"Myriad",      "Bullet",        "FCL",        "ODE",
                                                         "Linked grid", "Textbook hash", "Brute force"};

/// By column: the median step in milliseconds, in the best round of the best mode. Nothing where it would take too
/// long.
struct Times {
  std::array<std::optional<double>, columns.size()> ms;

  /// How many times quicker we are than the quickest of Bullet, FCL and ODE.
  double lead() const;
};

/// On one thread, in interleaved rounds. Throws an Error if anyone finds other pairs than we do, grazes aside.
Times race(const collide::Scene& scene, int rounds);

}  // namespace myriad::bench
