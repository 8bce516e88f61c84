#pragma once

#include <optional>
#include <string>
#include <utility>

#include "engine/render/quality_governor.hpp"
#include "game/settings/settings.hpp"

namespace myriad::app {

/// Both list low, medium and high, and the setting has `automatic` before them.
constexpr settings::Quality to_setting(render::Quality quality) {
  return static_cast<settings::Quality>(std::to_underlying(quality) + 1);
}

/// The quality and the render scale in force: the player's settings, as far as the GPU's speed and memory allow.
class GraphicsQuality {
 public:
  /// Keeps a reference to `settings`. `first` is the automatic quality to try first.
  GraphicsQuality(const settings::Settings& settings, render::Quality first) : settings_(settings), governor_(first) {}

  render::Quality get_quality() const;
  float get_render_scale() const;
  render::Quality get_automatic_quality() const { return governor_.get_quality(); }

  /// As in QualityGovernor.
  void add_frame(double frame_ms, double gpu_ms);

  /// After an AllocationError: lowers one of the two until the player changes either setting. Returns a sentence about
  /// it, or nothing if both are at their lowest.
  std::optional<std::string> reduce_memory_use();

 private:
  struct Level {
    render::Quality quality;
    float render_scale;

    bool operator==(const Level&) const = default;
  };

  Level get_requested_level() const;
  Level get_level() const;

  const settings::Settings& settings_;
  render::QualityGovernor governor_;
  /// The level that failed, and its substitute.
  std::optional<std::pair<Level, Level>> fallback_;
};

}  // namespace myriad::app
