#include "engine/platform/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <format>
#include <glm/common.hpp>
#include <span>
#include <utility>

#include "engine/core/error.hpp"

namespace myriad::platform {
namespace {

using input::Control;
using input::index_of;

static_assert(index_of(Control::escape) == GLFW_KEY_ESCAPE && index_of(Control::backspace) == GLFW_KEY_BACKSPACE &&
              index_of(Control::up) == GLFW_KEY_UP && index_of(Control::f25) == GLFW_KEY_F25 &&
              index_of(Control::caps_lock) == GLFW_KEY_CAPS_LOCK && index_of(Control::keypad_0) == GLFW_KEY_KP_0 &&
              index_of(Control::left_control) == GLFW_KEY_LEFT_CONTROL && index_of(Control::last_key) == GLFW_KEY_LAST);
static_assert(input::nth_after(Control::mouse_left, GLFW_MOUSE_BUTTON_LAST) == Control::last_mouse_button);
static_assert(input::nth_after(Control::pad_a, GLFW_GAMEPAD_BUTTON_DPAD_LEFT) == Control::dpad_left);

const char* last_failure() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

/// Null if there is none at all.
GLFWmonitor* monitor_at(std::size_t index) {
  return index < monitors().size() ? monitors()[index] : glfwGetPrimaryMonitor();
}

/// What the desktop's panels leave of a monitor.
struct WorkArea {
  explicit WorkArea(GLFWmonitor* monitor) {
    if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
  }

  glm::ivec2 corner{0};
  glm::ivec2 size{0};
};

/// The largest 16:9 size, in steps of 320 by 180 from 1280 by 720, that leaves some desktop showing.
glm::ivec2 comfortable_size(const WorkArea& desktop) {
  constexpr glm::ivec2 step{320, 180};
  const glm::ivec2 steps = desktop.size * 9 / 10 / step;
  const glm::ivec2 size = step * std::max(4, std::min(steps.x, steps.y));
  return desktop.size.x > 0 ? glm::min(size, desktop.size) : size;
}

bool is_minimised(GLFWwindow* window) { return glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE; }

GLFWwindow* open_window(const WindowOptions& options) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, options.debug_context ? GLFW_TRUE : GLFW_FALSE);
  // Full screen never changes the monitor's mode, so there is nothing to give back when the focus goes.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  // The desktop matches a window to its entry and icon by this.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, options.title);
  glfwWindowHint(GLFW_MAXIMIZED, options.is_maximized ? GLFW_TRUE : GLFW_FALSE);
  const WorkArea desktop(monitor_at(options.mode.monitor));
  glm::ivec2 size = options.size.value_or(comfortable_size(desktop));
  if (options.fits_desktop && desktop.size.x > 0) size = glm::min(size, desktop.size);
  GLFWwindow* window = glfwCreateWindow(size.x, size.y, options.title, nullptr, nullptr);
  if (window == nullptr) throw Error("cannot open a window with OpenGL 3.3 ({})", last_failure());
  return window;
}

}  // namespace

GlFunction find_gl_function(const char* name) { return glfwGetProcAddress(name); }

std::vector<std::string> monitor_names() {
  std::vector<std::string> names;
  for (GLFWmonitor* monitor : monitors()) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    const glm::ivec2 size = mode != nullptr ? glm::ivec2{mode->width, mode->height} : glm::ivec2{0};
    names.push_back(std::format("{}, {}×{}", glfwGetMonitorName(monitor), size.x, size.y));
  }
  return names;
}

Window::Library::Library() {
  glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
  // Or relative paths on the command line would lead into the bundle, on macOS.
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
  if (glfwInit() == GLFW_FALSE) throw Error("no usable display ({})", last_failure());
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window(const WindowOptions& options) : window_(open_window(options), glfwDestroyWindow) {
  glfwMakeContextCurrent(window_.get());
  glfwSwapInterval(options.mode.vsync ? 1 : 0);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE) glfwSetInputMode(window_.get(), GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  listen();
  set_mode(options.mode);
  find_cursor();
}

Window& Window::get_owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

void Window::find_cursor() {
  glm::dvec2 position{0};
  glfwGetCursorPos(window_.get(), &position.x, &position.y);
  latch_.place_cursor(position);
}

void Window::listen() {
  glfwSetWindowUserPointer(window_.get(), this);
  glfwSetWindowRefreshCallback(window_.get(), [](GLFWwindow* window) { get_owner(window).needs_redraw_ = true; });
  glfwSetFramebufferSizeCallback(
      window_.get(), [](GLFWwindow* window, int /*width*/, int /*height*/) { get_owner(window).needs_redraw_ = true; });
  glfwSetKeyCallback(window_.get(), [](GLFWwindow* window, int key, int /*scancode*/, int action, int /*modifiers*/) {
    if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
    get_owner(window).latch_.set_button(static_cast<Control>(key), action == GLFW_PRESS);
  });
  glfwSetMouseButtonCallback(window_.get(), [](GLFWwindow* window, int button, int action, int /*modifiers*/) {
    get_owner(window).latch_.set_button(input::nth_after(Control::mouse_left, button), action == GLFW_PRESS);
  });
  glfwSetCursorPosCallback(
      window_.get(), [](GLFWwindow* window, double x, double y) { get_owner(window).latch_.move_cursor({x, y}); });
  glfwSetScrollCallback(window_.get(), [](GLFWwindow* window, double /*x*/, double y) {
    get_owner(window).latch_.scroll(static_cast<float>(y));
  });
  glfwSetWindowFocusCallback(window_.get(),
                             [](GLFWwindow* window, int /*focused*/) { get_owner(window).find_cursor(); });
}

void Window::poll_controllers() {
  Controllers found = controller_reader_.read();
  controller_states_ = std::move(found.devices);
  // Unlike keys, these are heard by every program, and are meant for the one with the focus.
  if (!latch_.has_focus()) {
    std::ranges::fill(found.gamepads, std::nullopt);
    found.joysticks.clear();
  }
  latch_.set_gamepad(gamepads_.pick(found.gamepads));
  const auto numbered = joysticks_.number(found.joysticks);
  for (std::size_t number = 0; number < numbered.size(); ++number) latch_.set_joystick(number, numbered[number]);
}

void Window::update_focus() {
  const bool focused = glfwGetWindowAttrib(window_.get(), GLFW_FOCUSED) == GLFW_TRUE && !is_minimised(window_.get());
  // Not in the callback: X11 takes the focus away for an instant as it hands it to a new window.
  if (std::exchange(focused_, focused) != focused) focused ? latch_.regain_focus() : latch_.lose_focus();
}

bool Window::wait_for_activity(double timeout_seconds) {
  if (timeout_seconds > 0) glfwWaitEventsTimeout(timeout_seconds);
  glfwPollEvents();
  update_focus();
  poll_controllers();
  return latch_.has_activity() || needs_redraw_ || wants_to_close();
}

input::Frame Window::poll() {
  // Nothing waits for the monitor while the window is minimised, so the game would spin.
  constexpr double minimised_frame_seconds = 0.1;
  wait_for_activity(is_minimised(window_.get()) ? minimised_frame_seconds : 0);
  needs_redraw_ = false;
  read_key_labels(key_labels_);

  input::Frame frame = latch_.take();
  frame.key_labels = &key_labels_;
  glm::ivec2 on_desktop{0};
  glfwGetWindowSize(window_.get(), &on_desktop.x, &on_desktop.y);
  frame.cursor *= glm::vec2(size()) / glm::vec2(glm::max(on_desktop, 1));
  return frame;
}

void Window::present() { glfwSwapBuffers(window_.get()); }

void Window::capture_mouse(bool captured) {
  if (captured == captured_) return;
  captured_ = captured;
  glfwSetInputMode(window_.get(), GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  find_cursor();
}

void Window::set_mode(const WindowMode& mode) {
  const WindowMode before = std::exchange(mode_, mode);
  if (mode == before) return;
  if (glfwGetWindowMonitor(window_.get()) == nullptr) {
    glfwGetWindowSize(window_.get(), &windowed_size_.x, &windowed_size_.y);
    windowed_position_.emplace(0);
    glfwGetWindowPos(window_.get(), &windowed_position_->x, &windowed_position_->y);
  }
  if (mode.monitor != before.monitor) windowed_position_.reset();
  if (mode.monitor != before.monitor || mode.fullscreen != before.fullscreen) place();
  // Some drivers forget this when the window moves to a monitor.
  glfwSwapInterval(mode.vsync ? 1 : 0);
}

void Window::place() {
  GLFWmonitor* monitor = monitor_at(mode_.monitor);
  const GLFWvidmode* video = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode_.fullscreen && video != nullptr) {
    glfwSetWindowMonitor(window_.get(), monitor, 0, 0, video->width, video->height, video->refreshRate);
  } else {
    const WorkArea desktop(monitor);
    const glm::ivec2 at = windowed_position_.value_or(desktop.corner + glm::max(desktop.size - windowed_size_, 0) / 2);
    glfwSetWindowMonitor(window_.get(), nullptr, at.x, at.y, windowed_size_.x, windowed_size_.y, GLFW_DONT_CARE);
  }
  find_cursor();
}

bool Window::wants_to_close() const { return glfwWindowShouldClose(window_.get()) == GLFW_TRUE; }

std::optional<Window::Geometry> Window::get_windowed_geometry() const {
  if (glfwGetWindowMonitor(window_.get()) != nullptr || is_minimised(window_.get())) return std::nullopt;
  Geometry geometry{.is_maximized = glfwGetWindowAttrib(window_.get(), GLFW_MAXIMIZED) == GLFW_TRUE};
  glfwGetWindowSize(window_.get(), &geometry.size.x, &geometry.size.y);
  return geometry;
}

glm::ivec2 Window::size() const {
  glm::ivec2 size{0};
  glfwGetFramebufferSize(window_.get(), &size.x, &size.y);
  return glm::max(size, 1);
}

}  // namespace myriad::platform
