#pragma once

#include "engine/render/gl/object.hpp"

namespace myriad::render::gl {

/// Measures the GPU's time for the commands between `begin` and `end`, without waiting for it. Frames that pass while
/// a result is outstanding are not measured.
class GpuTimer {
 public:
  void begin() {
    if (is_pending_) {
      GLint is_available = GL_FALSE;
      glGetQueryObjectiv(query_, GL_QUERY_RESULT_AVAILABLE, &is_available);
      if (is_available == GL_FALSE) return;
      glGetQueryObjectui64v(query_, GL_QUERY_RESULT, &nanoseconds_);
    }
    glBeginQuery(GL_TIME_ELAPSED, query_);
    is_pending_ = is_running_ = true;
  }

  void end() {
    if (std::exchange(is_running_, false)) glEndQuery(GL_TIME_ELAPSED);
  }

  /// 0 before the first result.
  double get_latest_ms() const { return static_cast<double>(nanoseconds_) / 1e6; }

 private:
  Object<&glGenQueries, &glDeleteQueries> query_;
  GLuint64 nanoseconds_ = 0;
  bool is_pending_ = false;
  bool is_running_ = false;
};

}  // namespace myriad::render::gl
