#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/input/latch.hpp"
#include "engine/platform/devices.hpp"

struct GLFWwindow;

namespace myriad::platform {

struct WindowMode {
  bool fullscreen = false;
  /// An index into monitor_names. One that is not connected means the main monitor.
  std::size_t monitor = 0;
  bool vsync = true;

  bool operator==(const WindowMode&) const = default;
};

struct WindowOptions {
  const char* title = "";
  /// Left out, the window takes most of the monitor.
  std::optional<glm::ivec2> size;
  /// Shrinks `size` to the desktop, as for one that was stored on a larger monitor.
  bool fits_desktop = false;
  bool is_maximized = false;
  WindowMode mode;
  /// Asks the driver to report through KHR_debug.
  bool debug_context = false;
};

using GlFunction = void (*)();

/// For an OpenGL loader. Needs a Window.
GlFunction find_gl_function(const char* name);

/// With their sizes, and the main one first. Needs a Window.
std::vector<std::string> monitor_names();

/// The program's one window, with its OpenGL 3.3 core context current, and the devices that feed it.
class Window {
 public:
  /// Throws an Error if there is no usable display.
  explicit Window(const WindowOptions& options);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Everything that the player did since the last call, with the cursor in the picture's pixels.
  input::Frame poll();
  /// Sleeps until there is an event, or for `timeout_seconds`. Returns whether the player has done anything since the
  /// last poll, or the window needs to be drawn again. The input stays for the next poll.
  bool wait_for_activity(double timeout_seconds);

  void present();

  /// Hides the cursor and takes raw motion without bounds.
  void capture_mouse(bool captured);
  void ignore_held_controls() { latch_.ignore_held(); }
  input::Latch& latch() { return latch_; }
  input::JoystickRoster& joysticks() { return joysticks_; }
  void add_gamepad_mappings(const std::vector<input::GamepadMapping>& mappings) {
    controller_reader_.add_mappings(mappings);
  }
  /// The raw state of gamepads and joysticks, as of the last poll.
  std::span<const input::JoystickState> get_controller_states() const { return controller_states_; }
  /// Cheap to call when nothing changes.
  void set_mode(const WindowMode& mode);

  bool wants_to_close() const;
  /// Of the picture, in pixels. Never 0.
  glm::ivec2 size() const;

  struct Geometry {
    /// In the desktop's units.
    glm::ivec2 size{0};
    bool is_maximized = false;

    bool operator==(const Geometry&) const = default;
  };
  /// Nothing while the window fills a monitor or is minimised.
  std::optional<Geometry> get_windowed_geometry() const;

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  static Window& get_owner(GLFWwindow* window);
  void listen();
  void update_focus();
  /// For whenever the cursor or the window has moved by other means than the mouse.
  void find_cursor();
  void poll_controllers();
  void place();

  Library library_;
  input::Latch latch_;
  ControllerReader controller_reader_;
  std::vector<input::JoystickState> controller_states_;
  input::GamepadPicker gamepads_;
  input::JoystickRoster joysticks_;
  input::KeyLabels key_labels_;
  std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
  WindowMode mode_;
  glm::ivec2 windowed_size_{0};
  /// Where it was before it filled the monitor. Nothing if it is to be centred.
  std::optional<glm::ivec2> windowed_position_;
  bool captured_ = false;
  bool focused_ = false;
  bool needs_redraw_ = false;
};

}  // namespace myriad::platform
