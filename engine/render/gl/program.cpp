#include "engine/render/gl/program.hpp"

#include <array>
#include <string>

#include "engine/core/error.hpp"
#include "engine/render/shader_source.hpp"

namespace myriad::render::gl {
namespace {

std::string first_line_of_log(GLuint name, PFNGLGETSHADERINFOLOGPROC get_log) {
  std::array<char, 512> log{};
  get_log(name, log.size(), nullptr, log.data());
  const std::string text = log.data();
  return text.substr(0, text.find('\n'));
}

/// The program keeps the shader alive, and frees it when it goes.
void attach(GLuint program, GLenum stage, std::string_view file, const Preset& preset) {
  const std::string source = shader_source(file, preset);
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (!compiled) throw Error("shaders/{}: {}", file, first_line_of_log(shader, glGetShaderInfoLog));
}

}  // namespace

// Delegating makes the object whole at once, so that the destructor runs if compiling throws.
Program::Program(std::string_view vertex_file, std::string_view fragment_file, const Preset& preset)
    : Program(glCreateProgram()) {
  attach(name_, GL_VERTEX_SHADER, vertex_file, preset);
  attach(name_, GL_FRAGMENT_SHADER, fragment_file, preset);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (!linked) throw Error("shaders/{}: {}", fragment_file, first_line_of_log(name_, glGetProgramInfoLog));
  if (const GLuint block = glGetUniformBlockIndex(name_, "Frame"); block != GL_INVALID_INDEX) {
    glUniformBlockBinding(name_, block, frame_block_binding);
  }
}

}  // namespace myriad::render::gl
