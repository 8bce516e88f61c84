#include "game/view/scene/weapons.hpp"

#include <cmath>

#include "game/view/scene/drives.hpp"

namespace myriad::view {
namespace {

constexpr glm::vec3 motor_colour{1, 0.62F, 0.3F};
constexpr glm::vec3 flare_colour{9, 4.5F, 2.5F};
/// In pixels a metre: nearer bolts light hulls, and are never thinned.
constexpr float near_scale = 6;
/// Bolts are drawn no thinner than this many pixels, so that distant fire still shows.
constexpr float least_bolt_pixels = 0.12F;
constexpr float tracer_scale = 1.6F;
constexpr float tracer_stretch = 3;
constexpr float tracer_brightness = 0.16F;
constexpr float widest_bolt_angle = 0.022F;
constexpr float longest_bolt = 150;

/// A bolt that passes the camera at its true width would look like a searchlight.
float slimmed(const Frame& frame, const glm::vec3& end, float radius) {
  return std::min(radius, widest_bolt_angle * frame.lens.distance_to(end));
}

void add_bolts(const Frame& frame, Thinning& thinning) {
  const match::Snapshot& snapshot = frame.snapshot;
  const Looks& looks = frame.looks;
  const float undrawn_seconds = (1 - snapshot.blend) * sim::tick_seconds;
  std::size_t drawn = 0;
  for (const match::BoltView& bolt : snapshot.bolts) {
    const glm::vec3 head = bolt.position - bolt.velocity * undrawn_seconds;
    if (bolt.age <= undrawn_seconds || !frame.lens.sees(head, longest_bolt)) continue;
    const float scale = frame.lens.pixels_per_metre(head);
    // A bolt keeps its velocity, so this lot is the same in every frame.
    if (scale < near_scale && glm::fract(bolt.velocity.x) > thinning.share()) continue;
    ++drawn;
    // Far bolts become long faint tracers: short bright ones would bury the ships in confetti.
    const float nearness = glm::smoothstep(0.0F, tracer_scale, scale);
    const float seconds =
        std::min(bolt.age - undrawn_seconds, looks.bolt_seconds * glm::mix(tracer_stretch, 1.0F, nearness));
    const float radius =
        std::max(looks.bolt_radius * snapshot.content->weapons[bolt.weapon].radius, least_bolt_pixels / scale);
    const float brightness = looks.bolt_brightness * glm::mix(tracer_brightness, 1.0F, nearness);
    const glm::vec3 colour = frame.cast.livery(bolt.side).bolt;
    const glm::vec3 tail = head - bolt.velocity * seconds;
    (nearness < 1 ? frame.scene.far_glows : frame.scene.glows)
        .push_back({head, slimmed(frame, head, radius), tail, slimmed(frame, tail, 0.6F * radius), colour * brightness,
                    0.04F});
    if (scale > near_scale) frame.scene.lights.push_back({glm::mix(head, tail, 0.5F), 28, colour * 1.5F});
  }
  thinning.adapt(static_cast<float>(drawn) / static_cast<float>(frame.budget.bolts));
}

void add_beam(const Frame& frame, const match::BeamView& beam) {
  const float pulse = 1 + 0.12F * std::sin(seconds_of(frame.snapshot) * 47 + beam.from.x);
  const float swell = glm::smoothstep(0.0F, 0.08F, beam.progress) * (1 - glm::smoothstep(0.75F, 1.0F, beam.progress));
  const float radius = frame.snapshot.content->weapons[beam.weapon].radius * (0.4F + 2.6F * swell) * pulse;
  const glm::vec3 colour = frame.cast.livery(beam.side).bolt * (frame.looks.beam_brightness * swell);
  render::Scene& scene = frame.scene;
  scene.glows.push_back({beam.from, 2.5F * radius, beam.to, 2.5F * radius, colour * 0.06F});
  scene.glows.push_back({beam.from, 0.7F * radius, beam.to, 0.7F * radius, colour + 0.1F * glm::length(colour)});
  for (const glm::vec3& end : {beam.from, beam.to}) {
    scene.glows.push_back(render::round_glow(end, 5 * radius, colour * 0.8F));
    scene.lights.push_back({glm::mix(end, (beam.from + beam.to) / 2.0F, 0.02F), 22 * radius, colour * 0.6F});
  }
}

}  // namespace

void add_gunfire(const Frame& frame, Thinning& bolt_thinning) {
  add_bolts(frame, bolt_thinning);
  for (const match::BeamView& beam : frame.snapshot.beams) add_beam(frame, beam);
  for (const match::FlareView& flare : frame.snapshot.flares) {
    const glm::vec3 position = match::blended(flare.position, flare.velocity, frame.snapshot.blend);
    const float sputter = (1 - flare.progress * flare.progress) * (0.8F + 0.2F * std::sin(flare.progress * 170));
    frame.scene.glows.push_back({position, 3, position - flare.velocity * 0.12F, 1, flare_colour * sputter, 0});
  }
}

void add_missile(const Frame& frame, const match::MissileView& missile) {
  const ModelLook& model = frame.cast.missile(missile.weapon);
  constexpr glm::vec3 nose{0, 0, -1};
  const Pose pose{match::blended(missile.position, missile.velocity, frame.snapshot.blend),
                  glm::quat(nose, direction_or(missile.velocity, nose))};
  const float scale = frame.lens.pixels_per_metre(pose.position);
  const float pixels = model.radius * scale;
  const glm::vec3 colour = glm::mix(motor_colour, frame.cast.livery(missile.side).drive, 0.3F);
  frame.scene.glows.push_back(
      render::round_glow(to_world(pose, model.tail), std::max(0.9F * model.radius, 0.8F / scale), colour * 4.0F));
  if (pixels < frame.budget.least_ship_pixels) return;
  const render::MeshInstance instance{.position = pose.position, .orientation = pose.orientation};
  frame.scene.meshes.push_back({model.whole[level_for(frame, pixels, small_steps)], instance});
  add_plumes(model, instance, colour * frame.looks.plume_brightness, 2, seconds_of(frame.snapshot), frame.scene);
}

}  // namespace myriad::view
