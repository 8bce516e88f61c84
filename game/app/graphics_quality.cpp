#include "game/app/graphics_quality.hpp"

#include <algorithm>
#include <format>

namespace myriad::app {

GraphicsQuality::Level GraphicsQuality::get_requested_level() const {
  if (settings_.quality == settings::Quality::automatic) return {governor_.get_quality(), settings_.render_scale};
  return {static_cast<render::Quality>(std::to_underlying(settings_.quality) - 1), settings_.render_scale};
}

GraphicsQuality::Level GraphicsQuality::get_level() const {
  const Level requested = get_requested_level();
  return fallback_ && fallback_->first == requested ? fallback_->second : requested;
}

render::Quality GraphicsQuality::get_quality() const { return get_level().quality; }

float GraphicsQuality::get_render_scale() const { return get_level().render_scale; }

void GraphicsQuality::add_frame(double frame_ms, double gpu_ms) {
  if (settings_.quality == settings::Quality::automatic) governor_.add_frame(frame_ms, gpu_ms, settings_.frame_cap);
}

std::optional<std::string> GraphicsQuality::reduce_memory_use() {
  constexpr auto min_scale = static_cast<float>(settings::limits::render_scale.low);
  Level level = get_level();
  if (level.render_scale > 1) {
    level.render_scale = 1;
  } else if (level.quality != render::Quality::low) {
    level.quality = static_cast<render::Quality>(std::to_underlying(level.quality) - 1);
  } else if (level.render_scale > min_scale) {
    level.render_scale = std::max(level.render_scale / 2, min_scale);
  } else {
    return std::nullopt;
  }
  fallback_ = {get_requested_level(), level};
  return std::format("Drawing at {} quality and a render scale of {:.0f}%",
                     settings::quality_names[std::to_underlying(to_setting(level.quality))], 100 * level.render_scale);
}

}  // namespace myriad::app
