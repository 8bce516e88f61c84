#include "game/view/scene/dust.hpp"

#include "engine/core/random.hpp"

namespace myriad::view {
namespace {

/// The motes repeat through space with this period, in metres.
constexpr float dust_period = 240;
constexpr float mote_radius = 0.07F;
constexpr float exposure_seconds = 0.045F;
constexpr float full_brightness_speed = 160;
constexpr glm::vec3 mote_colour{0.85F, 0.9F, 1};

}  // namespace

void add_dust(const Frame& frame) {
  const glm::vec3 streak = frame.scene.camera.velocity * (exposure_seconds * frame.snapshot.time_scale);
  const float brightness =
      frame.looks.dust_brightness * glm::length(frame.scene.camera.velocity) / full_brightness_speed;
  if (brightness <= 0) return;
  Random random(0);
  for (std::size_t mote = 0; mote < frame.budget.dust_motes; ++mote) {
    const glm::vec3 offset = (glm::fract(random.in_cube() - frame.lens.eye() / dust_period) - 0.5F) * dust_period;
    const glm::vec3 position = frame.lens.eye() + offset;
    const float distance = glm::length(offset);
    const float fade = glm::smoothstep(4.0F, 16.0F, distance) *
                       (1 - glm::smoothstep(0.3F * dust_period, 0.5F * dust_period, distance));
    if (fade <= 0 || !frame.lens.sees(position, glm::length(streak))) continue;
    frame.scene.glows.push_back(
        {position, mote_radius, position + streak, mote_radius, mote_colour * (brightness * fade), 0});
  }
}

}  // namespace myriad::view
