// What a program needs of OpenGL itself. Everything in engine/render needs the same context to be current.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace myriad::render {

/// The driver cannot provide a texture, a framebuffer or a buffer. Lower settings may still work, so it is no Error:
/// it passes the handlers of faulty content, and reaches the code that owns the settings.
class AllocationError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using GlFunction = void (*)();
using GlLookUp = GlFunction (*)(const char* name);

/// Call once, with a current context. Throws an Error if it is older than OpenGL 3.3.
void load_gl(GlLookUp look_up);

/// From now on the driver's errors go to stderr, as lines that start with "GL error:", and are counted.
/// Does nothing without KHR_debug, and says most in a debug context.
void watch_gl_errors();
std::size_t gl_error_count();

/// Runs `allocate`, and throws an AllocationError that names `description` if OpenGL reports an error for it.
void check_allocation(std::string_view description, std::function_ref<void()> allocate);

/// The bytes that the scene's render targets may take: a third of the video memory, or 1 GiB where the driver does not
/// tell. Many drivers report no error beyond their memory, but page or are killed.
std::size_t get_render_target_budget();

std::string renderer_name();
bool is_software_renderer();

/// An AllocationError may leave another framebuffer bound.
void bind_window_framebuffer();

/// Waits until everything has been drawn, so that a frame can be timed.
void finish_drawing();

}  // namespace myriad::render
