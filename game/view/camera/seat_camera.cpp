#include "game/view/camera/seat_camera.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::view {
namespace {

/// Rates, as a share of the difference a second.
constexpr float scripted_aim_rate = 9;
constexpr float boom_rate = 4;
constexpr float death_rate = 3;
constexpr float calming_rate = 4;
/// Wider than the near plane's corners, in metres.
constexpr float clearance = 0.8F;
constexpr float boost_trauma = 0.3F;
constexpr glm::quat half_turn{0, 0, 1, 0};

float share_after(float seconds, float rate) { return 1 - std::exp(-rate * seconds); }

}  // namespace

void SeatCamera::jolt(float strength) { trauma_ = std::min(trauma_ + strength, 1.0F); }

render::Camera SeatCamera::follow(const Subject& subject, const CameraWish& wish, float seconds,
                                  const collision::Queries& solids, collision::Layers layers) {
  const bool cut = !life_ || (!subject.dead && life_ != subject.life);
  const auto share = [&](float rate) { return cut ? 1 : share_after(seconds, rate); };
  life_ = subject.life;
  clock_ += seconds;
  trauma_ *= 1 - share(calming_rate);
  aim_ = subject.live_aim ? subject.aim : glm::slerp(aim_, subject.aim, share(scripted_aim_rate));
  rush_ = glm::mix(rush_, subject.dead || !wish.speed_effects ? 0 : subject.rush, share(tuning_.speed_rate));
  const glm::vec3 course = glm::conjugate(aim_) * direction_or(subject.velocity, forward_of(aim_));
  // Towards the frame's mean course: following its last one would swing sooner at a low frame rate.
  slip_ = glm::mix(slip_, cut ? course : (course + course_) / 2.0F, share(tuning_.swing_rate));
  course_ = course;

  if (cut || !subject.dead) wanted_ = wanted_pose(subject, wish.mode);
  if (subject.dead) wanted_ = watch_death(subject, seconds);

  // It snaps in when something comes between it and the ship, and eases back out.
  const glm::vec3 anchor = subject.pose.position;
  const float free = solids.cast_ray({anchor, wanted_.position, clearance, {.layers = layers}}).time;
  boom_ = std::min(free, glm::mix(boom_, 1.0F, share(boom_rate)));
  const bool inside = wish.mode == CameraMode::cockpit && !subject.dead;

  const float degrees = wish.field_of_view_degrees + tuning_.boost_degrees * rush_;
  return {.pose = {inside ? wanted_.position : glm::mix(anchor, wanted_.position, boom_),
                   wanted_.orientation * tremor(wish.shake)},
          .tan_half_angle = render::tan_half_angle(degrees, wish.aspect),
          .velocity = subject.dead ? glm::vec3{0} : subject.velocity};
}

Pose SeatCamera::wanted_pose(const Subject& subject, CameraMode mode) const {
  if (mode == CameraMode::cockpit) return {to_world(subject.pose, subject.cockpit), aim_};
  const bool back = mode == CameraMode::look_back;
  const glm::quat orientation = back ? aim_ * half_turn : aim_;
  // The ship slides across the picture the way that it is really going, so turns and drifts can be felt.
  const glm::vec3 offset = glm::vec3{0, tuning_.height, tuning_.distance + tuning_.boost_distance * rush_} -
                           slip_ * (back ? 0 : tuning_.swing) * glm::vec3{1, 0.4F, 0};
  return {subject.pose.position + orientation * offset * subject.radius, orientation};
}

/// Backs away to where the wreck stands between it and the killer.
Pose SeatCamera::watch_death(const Subject& subject, float seconds) const {
  const glm::vec3 wreck = subject.pose.position;
  const glm::vec3 ahead = forward_of(wanted_.orientation);
  const glm::vec3 towards = subject.killer ? direction_or(*subject.killer - wreck, ahead) : ahead;
  const float share = share_after(seconds, death_rate);
  const glm::quat orientation =
      glm::normalize(glm::slerp(no_rotation, glm::quat(ahead, towards), share) * wanted_.orientation);
  // Moving in its own frame makes it swing round the wreck rather than through it.
  const glm::vec3 offset =
      glm::mix(-to_local(wanted_, wreck), glm::vec3{0.25F, 0.2F, 1} * tuning_.death_distance, share);
  return {wreck + orientation * offset, orientation};
}

glm::quat SeatCamera::tremor(float share) const {
  const float trauma = std::max(trauma_, boost_trauma * rush_);
  const glm::vec3 waves = glm::sin(clock_ * glm::vec3{47, 39, 29}) * glm::sin(clock_ * glm::vec3{13, 17, 11} + 1.0F);
  return {waves * (glm::radians(tuning_.shake_degrees) * share * trauma * trauma)};
}

}  // namespace myriad::view
