#include "game/ui/front/film.hpp"

#include <algorithm>
#include <cmath>

#include "game/view/orbit.hpp"

namespace myriad::ui {
namespace {

using content::ShipClass;

constexpr float field_of_view_degrees = 48;
/// How far right of the middle the subject stands.
constexpr float framing_degrees = 14;
constexpr float dip_seconds = 0.35F;
/// A subject that blows up is watched for this long.
constexpr float farewell_seconds = 1.6F;

/// The camera glides from one orbit to another, about the subject and turning with it. Distances are in its radii.
struct Shot {
  ShipClass ship_class;
  sim::Side side;
  float seconds;
  view::Orbit from;
  view::Orbit to;
};

constexpr sim::Side filmed_side = sim::player_side;
constexpr sim::Side theirs = sim::opponent_of(filmed_side);
constexpr std::array<Shot, 7> shots{{
    {ShipClass::frigate, filmed_side, 9, {{}, 2.7F, -42, 14}, {{}, 2.3F, -12, 8}},
    {ShipClass::fighter, filmed_side, 7, {{}, 3.4F, -24, 12}, {{}, 3, 16, 8}},
    {ShipClass::carrier, theirs, 9, {{}, 1.9F, 138, 6}, {{}, 1.6F, 112, 14}},
    {ShipClass::interceptor, theirs, 6, {{}, 3.6F, 150, 14}, {{}, 3.2F, 100, 6}},
    {ShipClass::carrier, filmed_side, 9, {{}, 1.5F, -48, 16}, {{}, 1.4F, -18, 12}},
    {ShipClass::bomber, filmed_side, 7, {{}, 3.2F, -70, 18}, {{}, 3.2F, -20, 10}},
    {ShipClass::frigate, theirs, 8, {{}, 2.6F, 40, -10}, {{}, 2.4F, 8, 10}},
}};

/// Of the ships that suit the shot, the one with the most gunfire round it.
const match::ShipView* cast(const match::Snapshot& snapshot, const Shot& shot, Random& random) {
  constexpr float earshot = 400;
  constexpr std::size_t bolts_sampled = 200;
  const match::ShipView* best = nullptr;
  float most = -1;
  for (const match::ShipView& ship : snapshot.ships) {
    if (ship.gone || ship.side != shot.side || snapshot.content->ships[ship.type].ship_class != shot.ship_class)
      continue;
    float gunfire = random.unit();
    for (std::size_t bolt = 0; bolt < snapshot.bolts.size(); bolt += 1 + snapshot.bolts.size() / bolts_sampled) {
      if (glm::distance(snapshot.bolts[bolt].position, ship.pose.position) < earshot) ++gunfire;
    }
    if (const float interest = gunfire * ship.hull; interest > most) {
      most = interest;
      best = &ship;
    }
  }
  return best;
}

/// Level, so that the horizon holds still while the subject rolls.
glm::quat heading_of(const Pose& pose) {
  const glm::vec3 forward = forward_of(pose.orientation);
  return glm::quatLookAt(direction_or({forward.x, forward.y / 2, forward.z + 1e-3F}, {0, 0, -1}), {0, 1, 0});
}

}  // namespace

void Film::cut(const match::Snapshot& snapshot) {
  const match::ShipView* ship = nullptr;
  for (std::size_t tried = 0; tried < shots.size() && ship == nullptr; ++tried) {
    ship = cast(snapshot, shots[shots_++ % shots.size()], random_);
  }
  seconds_ = 0;
  lasts_ = shots[(shots_ - 1) % shots.size()].seconds;
  if (ship == nullptr) return;
  subject_ = ship->id;
  radius_ = snapshot.content->ships[ship->type].radius;
  mount_ = {ship->pose.position, heading_of(ship->pose)};
}

void Film::direct(const match::Snapshot& snapshot, float real_seconds, view::ViewRequest& request) {
  seconds_ += real_seconds;
  if (seconds_ >= lasts_) cut(snapshot);
  if (const match::ShipView* ship = find_ship(snapshot, subject_)) {
    const Pose pose = match::blended(ship->previous, ship->pose, snapshot.blend);
    mount_ = {pose.position, glm::slerp(heading_of(pose), mount_.orientation, std::exp(-0.9F * real_seconds))};
    velocity_ = ship->velocity;
  } else {
    // The camera falls back, out of the fireball.
    lasts_ = std::min(lasts_, seconds_ + farewell_seconds);
    mount_.position -= velocity_ * (0.3F * real_seconds);
  }

  const Shot& shot = shots[(shots_ - 1) % shots.size()];
  const float along = seconds_ / shot.seconds;
  const Pose local = view::pose_of({{},
                                    radius_ * std::lerp(shot.from.distance, shot.to.distance, along),
                                    std::lerp(shot.from.yaw_degrees, shot.to.yaw_degrees, along),
                                    std::lerp(shot.from.pitch_degrees, shot.to.pitch_degrees, along)});
  const glm::quat aside = glm::angleAxis(glm::radians(framing_degrees), glm::vec3{0, 1, 0});
  request.free_camera = Pose{to_world(mount_, local.position), mount_.orientation * local.orientation * aside};
  request.field_of_view_degrees = field_of_view_degrees;
  request.real_seconds = real_seconds;
}

float Film::darkness() const {
  if (shots_ == 0) return 0;
  const float to_a_cut = shots_ > 1 ? std::min(seconds_, lasts_ - seconds_) : lasts_ - seconds_;
  return 1 - std::clamp(to_a_cut / dip_seconds, 0.F, 1.F);
}

}  // namespace myriad::ui
