#pragma once

#include <cstddef>
#include <span>

#include "engine/render/gl/object.hpp"

namespace myriad::render::gl {

template <class Element>
void upload(GLenum role, const Buffer& buffer, std::span<const Element> elements, GLenum usage) {
  glBindBuffer(role, buffer);
  glBufferData(role, static_cast<GLsizeiptr>(elements.size_bytes()), elements.data(), usage);
}

inline const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL wants a pointer.
}

/// Feeds an attribute from the bound buffer. Bytes arrive as 0 to 1. A divisor of 1 steps once an instance.
inline void point_attribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset,
                            GLuint divisor) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type != GL_FLOAT, static_cast<GLsizei>(stride), buffer_offset(offset));
  glVertexAttribDivisor(location, divisor);
}

/// Feeds a struct of floats as a run of vec4 attributes, starting at element `first` of the bound buffer.
template <class Element>
void point_vectors(GLuint location, std::size_t first, GLuint divisor) {
  constexpr std::size_t vector_size = 4 * sizeof(float);
  static_assert(sizeof(Element) % vector_size == 0);
  for (std::size_t offset = 0; offset < sizeof(Element); offset += vector_size) {
    point_attribute(location++, 4, GL_FLOAT, sizeof(Element), first * sizeof(Element) + offset, divisor);
  }
}

}  // namespace myriad::render::gl
