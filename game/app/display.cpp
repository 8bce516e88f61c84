#include "game/app/display.hpp"

#include <algorithm>
#include <format>

#include "engine/core/error.hpp"
#include "engine/core/error_stream.hpp"
#include "engine/core/user_folders.hpp"
#include "engine/platform/termination.hpp"
#include "engine/render/context.hpp"
#include "engine/render/screenshot.hpp"
#include "game/app/reload.hpp"
#include "game/content/ticks.hpp"
#include "game/settings/gamepad_file.hpp"

namespace myriad::app {
namespace {

namespace fs = std::filesystem;

/// After a hitch, such as loading a battle, cameras and sticks go on from where they were.
constexpr float longest_frame_seconds = 0.25F;
/// So that dragging a slider or the window's edge is one save.
constexpr float save_after_seconds = 0.5F;
/// An idle picture is drawn at the full rate for this long after the last input, so that its animations finish.
constexpr double idle_after_ms = 1000;
constexpr double idle_frame_ms = 1000;
/// Gamepads send no events, and the sound needs its updates.
constexpr double idle_poll_seconds = 1.0 / 30;

/// Returns what to tell the player: a picture that cannot be saved is no reason to end a battle.
std::string save_picture(const render::Viewport& viewport) try {
  const std::optional<fs::path> data = user_data_folder();
  if (!data) throw Error("there is no home folder");
  const fs::path folder = *data / "pictures";
  fs::create_directories(folder);
  const std::string name = format_local_time("%Y-%m-%d_%H.%M.%S");
  fs::path file = folder / (name + ".png");
  for (int copy = 2; fs::exists(file); ++copy) file = folder / std::format("{}_{}.png", name, copy);
  render::save_png(render::take_screenshot(viewport), file);
  return std::format("Saved {}", file.string());
} catch (const fs::filesystem_error& error) {
  return std::format("The picture was not saved: {}: {}", error.path1().string(), error.code().message());
} catch (const Error& error) {
  return std::format("The picture was not saved: {}", error.what());
}

platform::WindowMode mode_of(const settings::Settings& settings, const Options& options) {
  return {.fullscreen = settings.fullscreen,
          .monitor = static_cast<std::size_t>(settings.monitor - 1),
          .vsync = settings.vsync && options.frames == 0};
}

platform::WindowOptions make_window_options(const settings::Settings& settings, const Options& options) {
  platform::WindowOptions window{
      .title = "Myriad", .size = options.size, .mode = mode_of(settings, options), .debug_context = options.trace};
  if (options.size) return window;
  if (settings.window_width > 0 && settings.window_height > 0)
    window.size = {settings.window_width, settings.window_height};
  window.fits_desktop = true;
  window.is_maximized = settings.window_maximized;
  return window;
}

}  // namespace

Display::Display(const Options& options, Report& report)
    : options_(options),
      report_(report),
      file_(user_config_folder(), options.overrides),
      window_(make_window_options(settings_, options)) {
  render::load_gl(platform::find_gl_function);
  if (options.trace || options.frames > 0) render::watch_gl_errors();
  graphics_.emplace(settings_, render::default_quality());
  warn(file_.take_notices());

  Faults mapping_errors;
  window_.add_gamepad_mappings(settings::load_gamepad_mappings(user_config_folder(), mapping_errors));
  print_faults(mapping_errors.lines());
  show_faults(mapping_errors.lines(), notices_);
  if (options.frames == 0) platform::catch_termination_signals();
}

void Display::warn(const std::vector<std::string>& troubles) {
  for (const std::string& trouble : troubles) {
    complain("myriad", trouble);
    notices_.warn(trouble);
  }
}

input::Frame Display::poll() {
  window_.set_mode(mode_of(settings_, options_));
  window_.latch().set_responses(settings_.gamepad_response(), settings_.joystick_response());
  input::JoystickRoster& roster = window_.joysticks();
  roster.names = settings_.joysticks;
  roster.axes_count = pages_ && pages_->listening();

  input::Frame input = window_.poll();
  for (std::size_t index = 0; index < input::joystick_count; ++index) {
    if (std::exchange(settings_.joysticks[index], roster.names[index]) == roster.names[index]) continue;
    notices_.tell(std::format("{} is joystick {}. If it is a gamepad, map it under Settings, Steering.",
                              roster.names[index], index + 1));
  }
  // A measurement runs on behind other windows.
  if (options_.frames > 0) input.interrupted = false;
  return input;
}

std::optional<sound::Tick> Display::run_pages(const ui::Actions& actions, const ui::Canvas& canvas, float seconds) {
  const ui::Hardware hardware{platform::monitor_names(), to_setting(graphics_->get_automatic_quality()),
                              window_.get_controller_states(),
                              [this](const input::GamepadMapping& mapping) { save_gamepad_mapping(mapping); }};
  const bool was_listening = pages_->listening();
  ui::MenuFrame frame{actions, canvas, seconds};
  if (!pages_->run(frame, hardware)) pages_.reset();
  if (!pages_ || pages_->listening() != was_listening) window_.ignore_held_controls();
  return frame.sound;
}

void Display::save_gamepad_mapping(const input::GamepadMapping& mapping) try {
  window_.add_gamepad_mappings({mapping});
  settings::save_gamepad_mapping(user_config_folder(), mapping);
  notices_.tell(std::format("{} is mapped.", mapping.name));
} catch (const Error& error) {
  warn({std::format("The mapping works until you quit, but was not saved: {}.", error.what())});
}

void Display::remember_window_geometry() {
  const auto geometry = window_.get_windowed_geometry();
  // Only a change counts, so that --size is not stored.
  if (const auto previous = std::exchange(geometry_, geometry); !geometry || !previous || geometry == previous) return;
  settings_.window_maximized = geometry->is_maximized;
  if (geometry->is_maximized) return;
  const glm::ivec2 size =
      glm::clamp(glm::dvec2(geometry->size), settings::limits::window_side.low, settings::limits::window_side.high);
  settings_.window_width = size.x;
  settings_.window_height = size.y;
}

void Display::draw_or_reduce_quality(std::function_ref<void(Frame&)> draw, Frame& frame) try {
  draw(frame);
} catch (const render::AllocationError& error) {
  // A capture must not pass for the one that was asked for.
  const std::optional<std::string> reduction = options_.frames == 0 ? graphics_->reduce_memory_use() : std::nullopt;
  if (!reduction) throw;
  render::bind_window_framebuffer();
  warn({std::format("{}, since {}.", *reduction, error.what())});
}

void Display::wait_if_idle(const Frame& frame) {
  const bool is_animated =
      !frame.while_idle || unsaved_seconds_ || !notices_.empty() || (pages_ && pages_->listening());
  if (is_animated) since_activity_ = {};
  Stopwatch since_poll;
  for (const Stopwatch since_frame;
       since_frame.elapsed_ms() < idle_frame_ms && !platform::is_termination_requested();) {
    const bool is_idle = since_activity_.elapsed_ms() > idle_after_ms;
    if (is_animated || window_.wait_for_activity(is_idle ? idle_poll_seconds : 0)) since_activity_ = {};
    if (since_activity_.elapsed_ms() <= idle_after_ms) return;
    frame.while_idle(static_cast<float>(since_poll.lap_ms() / 1000));
  }
}

void Display::store_settings(float seconds) {
  if (settings_ != last_settings_) {
    last_settings_ = settings_;
    unsaved_seconds_ = 0;
  }
  if (!unsaved_seconds_) return;
  *unsaved_seconds_ += seconds;
  if (*unsaved_seconds_ >= save_after_seconds) save_settings();
}

void Display::save_settings() {
  unsaved_seconds_.reset();
  file_.save();
  warn(file_.take_notices());
}

void Display::capture(const Frame& frame, int number, bool last) {
  const auto save = [&](const fs::path& file) { render::save_png(render::take_screenshot(frame.viewport), file); };
  if (!options_.record.empty()) save(fs::path(options_.record) / std::format("{:04}.png", number));
  if (last && !options_.screenshot.empty()) save(options_.screenshot);
  if (frame.actions.pressed(ui::Action::save_picture)) notices_.tell(save_picture(frame.viewport));
}

void Display::present(const Frame& frame, int number, bool last, const Stopwatch& since_start) {
  const bool measuring = options_.frames > 0;
  if (measuring) render::finish_drawing();
  const double drawing_ms = since_start.elapsed_ms();
  capture(frame, number, last);
  const Stopwatch presenting;
  window_.present();
  if (measuring) report_.add_frame(drawing_ms + presenting.elapsed_ms());
}

void Display::run(std::function_ref<void(Frame&)> draw) {
  const bool measuring = options_.frames > 0;
  Stopwatch clock;
  Pacer pacer;
  for (int number = 1;; ++number) {
    const auto since_last = static_cast<float>(clock.lap_ms() / 1000);
    const float seconds = measuring ? content::tick_seconds : std::min(since_last, longest_frame_seconds);
    const input::Frame input = poll();
    if (input.pressed.any() || input.mouse_motion != glm::vec2{0}) since_activity_ = {};
    const input::Frame no_input{.device = input.device, .key_labels = input.key_labels};
    // A copy, since the pages change them during the frame.
    const std::vector<input::Binding<ui::Action>> bindings = settings_.bindings.listed();
    const ui::Actions actions{input, bindings};
    const render::Viewport viewport{.size = window_.size(), .render_scale = graphics_->get_render_scale()};
    const ui::Canvas canvas = painter_.begin_frame(viewport.size, input, since_last, settings_.interface_scale);

    const bool covered = pages_.has_value();
    const bool listening = covered && pages_->listening();
    Frame frame{
        {covered ? no_input : input, bindings}, canvas.faded(covered ? 0 : 1), viewport, seconds, settings_, covered};
    if (covered) frame.sound = run_pages(actions, canvas, seconds);
    draw_or_reduce_quality(draw, frame);
    if (covered && !listening) frame.actions = actions;
    if (!frame.actions.pressed(ui::Action::save_picture)) notices_.draw(canvas, seconds);
    painter_.end_frame();

    const bool last =
        frame.quit || window_.wants_to_close() || platform::is_termination_requested() || number == options_.frames;
    present(frame, number, last, clock);

    if (frame.actions.pressed(ui::Action::fullscreen)) settings_.fullscreen = !settings_.fullscreen;
    if (!measuring) remember_window_geometry();
    if (last) break;
    store_settings(seconds);
    if (frame.open_settings) {
      pages_.emplace(settings_);
      window_.ignore_held_controls();
    }
    if (measuring) continue;
    graphics_->add_frame(clock.elapsed_ms(), frame.gpu_ms);
    pacer.wait(settings_.frame_cap);
    wait_if_idle(frame);
  }
  if (measuring) report_.print();
}

}  // namespace myriad::app
