#pragma once

#include "game/settings/settings.hpp"
#include "game/sound/soundscape.hpp"
#include "game/ui/controls/action.hpp"
#include "game/ui/paint/canvas.hpp"
#include "game/view/battle_view.hpp"

namespace myriad::app {

/// What the Display gives to whatever fills it, once a frame, and what it is asked in return.
struct Frame {
  ui::Actions actions;
  ui::Canvas canvas;
  render::Viewport viewport;
  /// Since the last frame. With --frames, always a tick.
  float seconds = 0;
  const settings::Settings& settings;
  /// The settings' pages are open. No action reaches this frame and its canvas is invisible, but the picture shows.
  bool covered = false;
  /// For the soundscape, from those pages.
  std::optional<sound::Tick> sound;

  bool open_settings = false;
  /// From the battle's view, if one was drawn.
  double gpu_ms = 0;
  /// Set it if the picture changes only when the player does something. The display then draws seldom, and meanwhile
  /// calls this with the seconds that have passed.
  std::function<void(float)> while_idle;
  /// Set it to make this frame the last.
  bool quit = false;

  /// Gives a request this frame's viewport, and the player's field of view and comfort.
  void fit(view::ViewRequest& request) const {
    request.viewport = viewport;
    request.field_of_view_degrees = settings.field_of_view;
    request.shake = settings.shake;
    request.flashes = settings.flashes;
    request.speed_effects = settings.speed_effects;
  }

  sound::Settings sound_settings() const {
    return {settings.master_volume, settings.effects_volume, settings.music_volume, settings.interface_volume,
            settings.hrtf};
  }
};

}  // namespace myriad::app
