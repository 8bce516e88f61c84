#include "engine/render/context.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <format>
#include <print>

#include "engine/core/error.hpp"

namespace myriad::render {
namespace {

std::size_t errors_seen = 0;
std::size_t render_target_budget = std::size_t{1} << 30U;

void GLAD_API_PTR report(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                         const GLchar* message, const void* /*context*/) {
  ++errors_seen;
  std::println(stderr, "GL error: {}", message);
}

}  // namespace

void load_gl(GlLookUp look_up) {
  if (gladLoadGL(look_up) < GLAD_MAKE_VERSION(3, 3)) throw Error("the graphics driver does not offer OpenGL 3.3");
  GLint video_kilobytes = 0;
  if (GLAD_GL_NVX_gpu_memory_info) glGetIntegerv(GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX, &video_kilobytes);
  if (video_kilobytes > 0) render_target_budget = static_cast<std::size_t>(video_kilobytes) * 1024 / 3;
}

void watch_gl_errors() {
  if (!GLAD_GL_KHR_debug) return;
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageCallback(report, nullptr);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
  for (const GLenum type : {GL_DEBUG_TYPE_ERROR, GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR}) {
    glDebugMessageControl(GL_DONT_CARE, type, GL_DONT_CARE, 0, nullptr, GL_TRUE);
  }
}

std::size_t gl_error_count() { return errors_seen; }

void check_allocation(std::string_view description, std::function_ref<void()> allocate) {
  // OpenGL keeps one flag for each kind of error, and a lost context reports its error for ever.
  constexpr int max_error_flags = 8;
  for (int flag = 0; flag < max_error_flags && glGetError() != GL_NO_ERROR; ++flag) {
  }
  allocate();
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw AllocationError(
        std::format("the graphics driver cannot make {}: {}", description,
                    error == GL_OUT_OF_MEMORY ? "out of memory" : std::format("error {:#06x}", error)));
  }
}

std::size_t get_render_target_budget() { return render_target_budget; }

std::string renderer_name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

bool is_software_renderer() {
  constexpr std::array marks{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  const std::string name = renderer_name();
  return std::ranges::any_of(marks, [&](const char* mark) { return name.find(mark) != std::string::npos; });
}

void bind_window_framebuffer() { glBindFramebuffer(GL_FRAMEBUFFER, 0); }

void finish_drawing() { glFinish(); }

}  // namespace myriad::render
