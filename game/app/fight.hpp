#pragma once

#include "game/app/battle.hpp"
#include "game/app/display.hpp"
#include "game/progress/debrief.hpp"
#include "game/progress/store.hpp"
#include "game/ui/interface.hpp"

namespace myriad::app {

/// What lasts from one battle to the next.
struct Fixtures {
  const Options& options;
  Report& report;
  Display& display;
  Views views;
  ui::Interface interface;
  progress::Store store;
};

/// A battle with the player in it, from the loading screen to the entry in the saved progress.
class Fight {
 public:
  Fight(const std::shared_ptr<const content::Content>& content, const match::Options& options,
        ui::ScreenId first_screen);

  /// One frame. It fills in what the soundscape is to hear. Throws an Error if the battle cannot be loaded.
  ui::Wishes play(Frame& frame, Fixtures& fixtures, sound::Frame& heard);

  /// Enters the run in the saved progress as it stands at the end of its timeline, unless its end has been entered.
  void settle(Fixtures& fixtures);

  /// Whether starting again would cost the player a minute or more of an undecided run, or a checkpoint.
  bool has_progress() const;

  /// The one that its victory opened, if any, and else its own.
  const content::Mission& mission_ahead() const {
    return debrief_ && !debrief_->next.empty() ? *debrief_->next.front() : mission_;
  }
  /// The battle is held and the camera is at rest.
  bool is_still() const { return is_still_; }

  Battle& battle() { return battle_; }
  const content::Mission& mission() const { return mission_; }

 private:
  ui::Wishes load(Frame& frame, Fixtures& fixtures);

  /// Keeps the mission alive.
  std::shared_ptr<const content::Content> content_;
  const content::Mission& mission_;
  ui::ScreenId first_screen_;
  Battle battle_;
  /// The newest, or null while loading.
  const match::Snapshot* snapshot_ = nullptr;
  std::optional<progress::Debrief> debrief_;
  glm::vec3 orbit_centre_{0};
  Pose camera_pose_;
  bool is_still_ = false;
  float loading_seconds_ = 0;
};

}  // namespace myriad::app
