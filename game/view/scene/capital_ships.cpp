#include <cmath>

#include "game/view/scene/drives.hpp"
#include "game/view/scene/ships.hpp"

namespace myriad::view {
namespace {

constexpr float jump_seconds = 0.7F;
/// How far a jumping ship slides in, in its own radii.
constexpr float jump_radii = 14;
constexpr float least_turret_pixels = 1.5F;
constexpr float least_shadow_pixels = 40;
constexpr float one_draw_radii = 2.5F;
constexpr float cooling_seconds = 25;

/// A hull's finest level is far richer than its next, so the preset counts twice: a GPU keeps it for much longer.
std::size_t capital_level(const Frame& frame, float part_pixels) {
  return level_for(frame, part_pixels * frame.preset.detail, {80, 28, 9});
}

Pose pose_of(const render::MeshInstance& instance) { return {instance.position, instance.orientation}; }

void add_part(const Frame& frame, const PartLook& part, bool wrecked, const render::MeshInstance& instance,
              bool in_view) {
  if (wrecked && !part.wrecked) return;
  const MeshLevels& levels = wrecked ? *part.wrecked : part.intact;
  const glm::vec3 centre = to_world(pose_of(instance), part.centre);
  const float pixels = part.radius * frame.lens.pixels_per_metre(centre);
  const render::MeshDraw draw{levels[capital_level(frame, pixels)], instance};
  if (in_view && frame.lens.sees(centre, part.radius * instance.stretch)) frame.scene.meshes.push_back(draw);
  if (pixels > least_shadow_pixels) frame.scene.casters.push_back(draw);
}

void add_turret(const Frame& frame, const ModelLook& model, const content::Turret& turret,
                const match::CapitalView& capital, render::MeshInstance instance) {
  const Pose ship = pose_of(instance);
  instance.position = to_world(ship, turret.mount.position);
  instance.orientation = ship.orientation * turret.mount.orientation;
  instance.scale = turret.scale;
  const float radius = model.radius * turret.scale;
  const float pixels = radius * frame.lens.pixels_per_metre(instance.position);
  if (pixels < least_turret_pixels || !frame.lens.sees(instance.position, radius)) return;

  const auto add = [&](const MeshLevels& levels) {
    frame.scene.meshes.push_back({levels[level_for(frame, pixels, small_steps)], instance});
    if (pixels > least_shadow_pixels / 2) frame.scene.casters.push_back({levels[1], instance});
  };
  const PartLook& base = model.parts.front();
  if (content::contains(capital.destroyed, turret.part)) {
    if (base.wrecked) add(*base.wrecked);
    return;
  }
  add(base.intact);
  const glm::vec3 aim = direction_or(capital.parts[turret.part].aim, forward_of(instance.orientation));
  const glm::vec3 right = direction_or(glm::cross(aim, up_of(instance.orientation)), right_of(instance.orientation));
  instance.orientation = glm::quat_cast(glm::mat3{right, glm::cross(right, aim), -aim});
  for (const PartLook& head : std::span(model.parts).subspan(1)) add(head.intact);
}

/// A ship that has just jumped in is a streak that shortens into its shape. A dying one's lights gutter.
render::MeshInstance instance_of(const Frame& frame, const match::ShipView& ship, float dying) {
  const ShipLook& look = frame.cast.ship(ship.type);
  const Pose pose = drawn_pose(frame.snapshot, ship);
  const float age = ship.age - (1 - frame.snapshot.blend) * sim::tick_seconds;
  const float jumping = std::pow(glm::clamp(1 - age / jump_seconds, 0.0F, 1.0F), 4.0F);
  const float seconds = seconds_of(frame.snapshot);
  const float gutter = 0.6F + 0.4F * std::sin(seconds * 9) * std::sin(seconds * 3.7F);
  return {.position = pose.position - forward_of(pose.orientation) * (jump_radii * look.model->radius * jumping),
          .orientation = pose.orientation,
          .flash = look.livery->drive * (frame.flashes ? 6 * jumping : 0),
          .emission = 1 - std::sqrt(dying) * gutter,
          .scorch = std::max(0.35F * (1 - ship.hull), 0.5F * dying),
          .embers = 0.2F + 0.8F * dying,
          .stretch = 1 + (jump_radii - 1) * jumping};
}

}  // namespace

void add_capital(const Frame& frame, const match::CapitalView& capital, bool in_view) {
  const match::ShipView& ship = frame.snapshot.ships[capital.row];
  const ShipLook& look = frame.cast.ship(ship.type);
  const ModelLook& model = *look.model;
  const render::MeshInstance instance = instance_of(frame, ship, capital.dying);

  // The model's own parts come before the turrets. While they are intact and far away, one draw does for all.
  const bool intact = capital.destroyed % (std::uint64_t{1} << model.parts.size()) == 0;
  if (intact && frame.lens.distance_to(instance.position) > one_draw_radii * model.radius) {
    const float pixels = model.parts.front().radius * frame.lens.pixels_per_metre(instance.position);
    const std::size_t level = capital_level(frame, pixels);
    if (in_view) frame.scene.meshes.push_back({model.whole[level], instance});
    if (pixels > least_shadow_pixels) frame.scene.casters.push_back({model.whole[level], instance});
  } else {
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
      const bool wrecked = content::contains(capital.destroyed, static_cast<content::PartId>(index));
      render::MeshInstance part = instance;
      part.scorch = std::max(part.scorch, 0.6F * (1 - capital.parts[index].health));
      add_part(frame, model.parts[index], wrecked, part, in_view);
    }
  }

  if (frame.lens.sees(instance.position, 2 * model.radius)) {
    const glm::vec3 colour = look.livery->drive * (frame.looks.plume_brightness * (1 - capital.dying));
    add_plumes(model, instance, colour, 0.45F + 0.3F * ship.throttle, seconds_of(frame.snapshot), frame.scene);
  }
  if (!in_view || !look.turret) return;
  for (const content::Turret& turret : frame.snapshot.content->ships[ship.type].turrets) {
    add_turret(frame, *look.turret, turret, capital, instance);
  }
}

void add_wreck(const Frame& frame, const match::WreckView& wreck, bool in_view) {
  const ModelLook& model = *frame.cast.ship(wreck.type).model;
  const Pose pose = drawn_pose(frame.snapshot, wreck);
  const float heat = std::exp(-wreck.age / cooling_seconds);
  const render::MeshInstance instance{.position = pose.position,
                                      .orientation = pose.orientation,
                                      .emission = 0.25F + 0.75F * heat,
                                      .scorch = 0.4F,
                                      .embers = heat};
  for (std::size_t index = 0; index < model.parts.size(); ++index) {
    if (frame.snapshot.content->ships[wreck.type].parts[index].section != wreck.section) continue;
    add_part(frame, model.parts[index], true, instance, in_view);
  }
}

}  // namespace myriad::view
