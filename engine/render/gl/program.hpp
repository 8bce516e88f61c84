#pragma once

#include <glad/gl.h>

#include <string_view>

#include "engine/core/maths.hpp"
#include "engine/render/quality.hpp"

namespace myriad::render::gl {

/// Where every program finds the uniform block of shaders/common/frame.glsl.
inline constexpr GLuint frame_block_binding = 0;

class Program {
 public:
  /// From two files of shaders/. Throws an Error with the compiler's first complaint.
  Program(std::string_view vertex_file, std::string_view fragment_file, const Preset& preset);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  void use() const { glUseProgram(name_); }

  /// The program must be in use. A uniform that the preset's shader lacks is skipped.
  void set(const char* uniform, int value) const { glUniform1i(find(uniform), value); }
  void set(const char* uniform, float value) const { glUniform1f(find(uniform), value); }
  void set(const char* uniform, const glm::vec2& value) const { glUniform2fv(find(uniform), 1, &value.x); }
  void set(const char* uniform, const glm::vec3& value) const { glUniform3fv(find(uniform), 1, &value.x); }
  void set(const char* uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(find(uniform), 1, GL_FALSE, &value[0].x);
  }

 private:
  explicit Program(GLuint name) : name_(name) {}
  GLint find(const char* uniform) const { return glGetUniformLocation(name_, uniform); }

  GLuint name_ = 0;
};

}  // namespace myriad::render::gl
