#include "game/app/fight.hpp"

#include "game/app/fixed_orbit.hpp"
#include "game/ui/front/loading.hpp"
#include "game/ui/screens/pause.hpp"
#include "game/view/orbit.hpp"

namespace myriad::app {

namespace {

/// A camera that moves less than this in a frame, in metres and radians, has come to rest.
constexpr float still_distance = 0.01F;
constexpr float still_angle = 1e-4F;

}  // namespace

Fight::Fight(const std::shared_ptr<const content::Content>& content, const match::Options& options,
             ui::ScreenId first_screen)
    : content_(content),
      mission_(find_mission(*content, options.setup.mission)),
      first_screen_(first_screen),
      battle_(content, options, first_screen) {}

void Fight::settle(Fixtures& fixtures) {
  if (snapshot_ == nullptr || debrief_) return;
  const std::string time = format_local_time("%Y-%m-%d %H:%M");
  snapshot_ = &battle_.finish_ticks();
  debrief_ = record_run(fixtures.store.progress(), *snapshot_, battle_.options(), time);
  fixtures.store.save();
}

bool Fight::has_progress() const {
  return snapshot_ != nullptr && !snapshot_->run.outcome &&
         (snapshot_->run.ticks >= ui::min_ticks_to_confirm_exit || snapshot_->huds.front().mission.checkpoint_age);
}

ui::Wishes Fight::load(Frame& frame, Fixtures& fixtures) {
  ui::MenuFrame menu{frame.actions, frame.canvas, frame.seconds};
  ui::Wishes wishes;
  loading_seconds_ += frame.seconds;
  if (!run_loading(menu, mission_, battle_.share_loaded(), loading_seconds_)) wishes.exit = ui::Exit::menu;
  wishes.sound = menu.sound;
  if (fixtures.options.trace) print_trace("loading");
  return wishes;
}

ui::Wishes Fight::play(Frame& frame, Fixtures& fixtures, sound::Frame& heard) {
  const Options& options = fixtures.options;
  const bool measuring = options.frames > 0;
  if (!battle_.load(fixtures.views, measuring)) return load(frame, fixtures);
  if (snapshot_ == nullptr)
    fixtures.interface.begin_battle(first_screen_, battle_.options().pilot == match::PilotKind::person);

  const match::Snapshot& snapshot = *(snapshot_ = &battle_.catch_up(fixtures.views));
  if (snapshot.run.outcome) settle(fixtures);
  // The player has gone back to a checkpoint, or taken over in rewind, so there will be another end.
  if (!snapshot.run.outcome) debrief_.reset();

  ui::Scene scene{
      snapshot, 0, frame.actions, frame.canvas, frame.seconds, frame.settings, debrief_ ? &*debrief_ : nullptr};
  ui::Wishes wishes = fixtures.interface.steer(scene);
  if (measuring && wishes.pace.speed > 0) wishes.pace.step = true;
  battle_.start(wishes, frame.seconds);

  frame.fit(wishes.view);
  if (const auto& orbit = options.orbit; orbit && !wishes.view.free_camera) {
    orbit_centre_ = find_subject(orbit->subject, snapshot).value_or(orbit_centre_);
    wishes.view.free_camera = view::pose_of({orbit_centre_, orbit->distance, orbit->yaw_degrees, orbit->pitch_degrees});
  }
  view::BattleView& view = fixtures.views.for_battle(snapshot);
  const render::Camera camera = view.draw(snapshot, wishes.view);
  fixtures.interface.draw(scene, camera, view.statistics());
  heard = {&snapshot, camera.pose, camera.velocity, heard.seconds, wishes.pace.speed == 0, heard.settings};
  if (measuring) fixtures.report.add_view(view.statistics());
  frame.gpu_ms = view.statistics().gpu_ms;
  const Pose previous = std::exchange(camera_pose_, camera.pose);
  is_still_ = !has_work_for_match(wishes) && !wishes.next_screen &&
              length_squared(camera.pose.position - previous.position) < still_distance * still_distance &&
              length_squared(forward_of(camera.pose.orientation) - forward_of(previous.orientation)) <
                  still_angle * still_angle;
  if (options.trace)
    print_trace(frame.covered ? "settings" : fixtures.interface.screen_name(), snapshot, camera,
                fixtures.display.quality());

  // The wheel may have chosen something that is the display's to do.
  frame.actions = scene.actions;
  return wishes;
}

}  // namespace myriad::app
