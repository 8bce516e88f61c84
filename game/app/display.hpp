#pragma once

#include <functional>
#include <optional>

#include "engine/platform/window.hpp"
#include "game/app/frame.hpp"
#include "game/app/graphics_quality.hpp"
#include "game/app/options.hpp"
#include "game/app/report.hpp"
#include "game/settings/settings_file.hpp"
#include "game/ui/menu/notices.hpp"
#include "game/ui/paint/painter.hpp"
#include "game/ui/settings/settings_pages.hpp"

namespace myriad::app {

/// The window and its loop of frames, with all that does not depend on what is shown: the clock, the settings and
/// their pages, notices, saving pictures, and the flags that capture and measure.
class Display {
 public:
  /// Throws an Error if there is no usable display. `report` has been timing the program since it started.
  Display(const Options& options, Report& report);

  /// Calls `draw` for every frame.
  void run(std::function_ref<void(Frame&)> draw);

  platform::Window& window() { return window_; }
  ui::Notices& notices() { return notices_; }
  /// Shows each on the screen and on standard error.
  void warn(const std::vector<std::string>& troubles);
  /// It changes when the player chooses another, or the GPU proves too slow or too small.
  render::Quality quality() const { return graphics_->get_quality(); }

  /// Writes any setting that is not on the disk yet. It does not use the window.
  void save_settings();

 private:
  input::Frame poll();
  std::optional<sound::Tick> run_pages(const ui::Actions& actions, const ui::Canvas& canvas, float seconds);
  void store_settings(float seconds);
  void remember_window_geometry();
  void save_gamepad_mapping(const input::GamepadMapping& mapping);
  void draw_or_reduce_quality(std::function_ref<void(Frame&)> draw, Frame& frame);
  /// Returns when the next frame is due.
  void wait_if_idle(const Frame& frame);
  void capture(const Frame& frame, int number, bool last);
  void present(const Frame& frame, int number, bool last, const Stopwatch& since_start);

  const Options& options_;
  Report& report_;
  settings::SettingsFile file_;
  settings::Settings& settings_ = file_.settings();
  /// As they were in the last frame, and how long the newest change has waited to be saved.
  settings::Settings last_settings_ = settings_;
  std::optional<float> unsaved_seconds_;
  platform::Window window_;
  ui::Painter painter_;
  /// Made once OpenGL is loaded.
  std::optional<GraphicsQuality> graphics_;
  std::optional<platform::Window::Geometry> geometry_ = window_.get_windowed_geometry();
  Stopwatch since_activity_;
  ui::Notices notices_;
  std::optional<ui::SettingsPages> pages_;
};

}  // namespace myriad::app
