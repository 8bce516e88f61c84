#pragma once

#include <glad/gl.h>

#include <utility>

namespace myriad::render::gl {

/// Owns one OpenGL name. `make` and `destroy` point at glad's function pointers, which are loaded later.
template <auto* make, auto* destroy>
class Object {
 public:
  Object() { (*make)(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() { (*destroy)(1, &name_); }

  operator GLuint() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<&glGenBuffers, &glDeleteBuffers>;
using Framebuffer = Object<&glGenFramebuffers, &glDeleteFramebuffers>;
using TextureName = Object<&glGenTextures, &glDeleteTextures>;
using VertexArray = Object<&glGenVertexArrays, &glDeleteVertexArrays>;

}  // namespace myriad::render::gl
