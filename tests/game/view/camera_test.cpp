#include <gmock/gmock.h>

#include <cmath>

#include "engine/collision/distance.hpp"
#include "engine/collision/scenery.hpp"
#include "engine/core/random.hpp"
#include "game/content/content.hpp"
#include "game/view/camera/seat_camera.hpp"

namespace myriad::view {
namespace {

constexpr float frame_seconds = 1.0F / 60;

class SeatCameraTest : public testing::Test {
 protected:
  render::Camera follow(float seconds = frame_seconds) {
    return camera.follow(subject, wish, seconds, solids, collision::all_layers);
  }

  CameraTuning tuning = load_looks(content::base_layers()).camera;
  SeatCamera camera{tuning};
  collision::Scenery solids;
  Subject subject{.velocity = {0, 0, -100}, .radius = 6, .cockpit = {0, 1, -2}};
  CameraWish wish{.aspect = 16.0F / 9, .shake = 0};
};

TEST_F(SeatCameraTest, ChasesWithTheShipBelowTheMiddleOfThePicture) {
  const glm::vec2 ship = *project(follow(), subject.pose.position);
  EXPECT_FLOAT_EQ(ship.x, 0.5F);
  EXPECT_GT(ship.y, 0.65F);
  EXPECT_LT(ship.y, 0.85F);
}

TEST_F(SeatCameraTest, FollowsALiveAimAtOnceEvenWhileTimeStandsStill) {
  follow();
  subject.aim = Random(1).orientation();
  EXPECT_EQ(follow(0).pose.orientation, subject.aim);
}

TEST_F(SeatCameraTest, BoostWidensTheViewAndFallsBack) {
  const render::Camera cruising = follow();
  subject.rush = 1;
  const render::Camera boosting = follow(2);
  EXPECT_GT(boosting.tan_half_angle.y, 1.2F * cruising.tan_half_angle.y);
  EXPECT_GT(boosting.pose.position.z, cruising.pose.position.z);
}

TEST_F(SeatCameraTest, WithoutSpeedEffectsBoostChangesNothing) {
  wish = {.shake = 1, .speed_effects = false};
  const render::Camera cruising = follow();
  subject.rush = 1;
  const render::Camera boosting = follow(2);
  EXPECT_EQ(boosting.tan_half_angle, cruising.tan_half_angle);
  EXPECT_EQ(boosting.pose.position, cruising.pose.position);
  EXPECT_EQ(boosting.pose.orientation, cruising.pose.orientation);
}

TEST_F(SeatCameraTest, ATallPictureKeepsTheFieldOfViewFromSideToSide) {
  const float wide = follow().tan_half_angle.y;
  wish.aspect = 0.5F;
  EXPECT_EQ(follow().tan_half_angle, glm::vec2(wide, 2 * wide));
}

TEST_F(SeatCameraTest, LooksBackFromAheadAndOutFromTheCockpit) {
  wish.mode = CameraMode::look_back;
  EXPECT_LT(follow().pose.position.z, -subject.radius);
  EXPECT_FLOAT_EQ(forward_of(follow().pose.orientation).z, 1);
  wish.mode = CameraMode::cockpit;
  EXPECT_EQ(follow().pose.position, subject.cockpit);
}

TEST_F(SeatCameraTest, FeelsTheSameAtAnyFrameRate) {
  const auto fly = [&](int rate) {
    camera = SeatCamera(tuning);
    subject.rush = 0;
    subject.aim = no_rotation;
    follow();
    subject.rush = 1;
    render::Camera last;
    for (int frame = 1; frame <= rate / 3; ++frame) {
      subject.aim = glm::angleAxis(1.5F * static_cast<float>(frame) / static_cast<float>(rate), glm::vec3{0, 1, 0});
      last = follow(1 / static_cast<float>(rate));
    }
    return last;
  };
  const render::Camera smooth = fly(240);
  for (const int rate : {30, 60}) {
    const render::Camera rough = fly(rate);
    EXPECT_LT(glm::distance(rough.pose.position, smooth.pose.position), 0.02F) << rate;
    EXPECT_NEAR(rough.tan_half_angle.y, smooth.tan_half_angle.y, 1e-4F) << rate;
  }
}

TEST_F(SeatCameraTest, NeverEntersAHull) {
  Random random(5);
  for (int count = 0; count < 40; ++count) {
    solids.add(
        {.position = 80.0F * random.in_cube(), .orientation = random.orientation(), .half_extents = {25, 4, 15}});
  }
  const auto gap_at = [&](const glm::vec3& point) {
    float gap = 1000;
    for (const collision::Body& body : solids.bodies())
      gap = std::min(gap, find_gap({.position = point}, body).distance);
    return gap;
  };
  int blocked = 0;
  for (int frame = 0; frame < 2000; ++frame) {
    subject.pose.position = 80.0F * random.in_cube();
    if (gap_at(subject.pose.position) < 1) continue;
    subject.aim = random.orientation();
    subject.dead = random.chance(0.2F);
    wish.mode = random.chance(0.5F) ? CameraMode::chase : CameraMode::look_back;
    const float gap = gap_at(follow(1).pose.position);
    ASSERT_GT(gap, 0.5F);
    blocked += gap < 1 ? 1 : 0;
  }
  EXPECT_GT(blocked, 100);
}

TEST_F(SeatCameraTest, AfterADeathShowsTheWreckAndTheKillerThenCutsToTheNextShip) {
  glm::vec3 last = follow().pose.position;
  subject.dead = true;
  subject.killer = {100, 50, 400};
  for (int frame = 0; frame < 90; ++frame) {
    const glm::vec3 position = follow().pose.position;
    EXPECT_LT(glm::distance(position, last), 6);
    last = position;
  }
  for (const glm::vec3& point : {subject.pose.position, *subject.killer}) {
    EXPECT_LT(glm::distance(project(follow(), point).value(), glm::vec2{0.5F}), 0.3F);
  }
  subject = {.pose = {{2000, 0, 0}}, .radius = 6, .life = 1};
  EXPECT_LT(glm::distance(follow().pose.position, subject.pose.position), 30);
}

TEST_F(SeatCameraTest, AJoltDiesAwayAndCanBeTurnedOff) {
  follow();
  camera.jolt(1);
  EXPECT_EQ(follow().pose.orientation, subject.aim);
  wish.shake = 1;
  EXPECT_GT(glm::length(glm::eulerAngles(follow().pose.orientation)), 1e-3F);
  EXPECT_LT(glm::length(glm::eulerAngles(follow(2).pose.orientation)), 1e-5F);
}

}  // namespace
}  // namespace myriad::view
