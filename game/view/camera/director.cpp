#include "game/view/camera/director.hpp"

#include "game/sim/movers.hpp"
#include "game/view/scene/frame.hpp"

namespace myriad::view {
namespace {

constexpr float slowest_rush = -0.4F;
/// A blast is felt as far as this many of its radii.
constexpr float felt_radii = 9;

float jolt_of(const sim::Event& event, std::size_t seat, const glm::vec3& eye) {
  const bool own = event.at_seat == seat;
  switch (event.kind) {
    using enum sim::EventKind;
    case shot:
      return event.by_seat == seat ? 0.09F : 0;
    case shield_hit:
      return own ? 0.25F : 0;
    case hull_hit:
    case bump:
      return own ? 0.55F : 0;
    case flak_burst:
    case missile_blast:
    case kill:
    case part_destroyed:
    case death_blast:
    case break_up:
      return 0.7F * std::max(1 - glm::distance(event.position, eye) / (felt_radii * event.size + 1), 0.0F);
    default:
      return 0;
  }
}

Subject subject_of(const match::Snapshot& snapshot, const ViewRequest& request, const Cast& cast) {
  const match::Hud& hud = snapshot.huds[request.seat];
  const ModelLook& model = *cast.ship(hud.type).model;
  const content::Handling& handling = snapshot.content->ships[hud.type].handling;
  const match::ShipView* ship = find_ship(snapshot, hud.ship);
  const float rush =
      (glm::length(hud.velocity) - handling.cruise_speed) / (handling.boost_speed - handling.cruise_speed);
  Subject subject{.pose = ship ? drawn_pose(snapshot, *ship) : hud.pose,
                  .velocity = hud.velocity,
                  .aim = request.aim.value_or(hud.aim),
                  .live_aim = request.aim && !hud.autopilot,
                  .radius = model.radius,
                  .cockpit = model.cockpit,
                  .rush = glm::clamp(rush, slowest_rush, 1.0F),
                  .life = hud.ship.bits,
                  .dead = !ship};
  if (const match::ShipView* killer = hud.death ? find_ship(snapshot, hud.death->killer) : nullptr) {
    subject.killer = drawn_pose(snapshot, *killer).position;
  }
  return subject;
}

}  // namespace

void Director::observe(const match::Snapshot& snapshot) {
  const glm::vec3 place = eye(snapshot);
  for (const sim::Event& event : snapshot.events) seat_camera_.jolt(jolt_of(event, seat_, place));
}

render::Camera Director::frame(const match::Snapshot& snapshot, const ViewRequest& request, const Cast& cast) {
  seat_ = request.seat;
  const CameraWish wish{request.mode, request.field_of_view_degrees, request.viewport.aspect(), request.shake,
                        request.speed_effects};
  const render::Camera seated = seat_camera_.follow(subject_of(snapshot, request, cast), wish, request.real_seconds,
                                                    snapshot.movers->space, sim::layer::solid);
  const glm::vec2 slope = render::tan_half_angle(wish.field_of_view_degrees, wish.aspect);
  const render::Camera camera = request.free_camera ? render::Camera{*request.free_camera, slope} : seated;
  const bool inside = request.mode == CameraMode::cockpit && !request.free_camera;
  boarded_ = inside ? snapshot.huds[seat_].ship : sim::ShipId{};
  eye_ = camera.pose.position;
  return camera;
}

}  // namespace myriad::view
