#pragma once

#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "engine/core/maths.hpp"

namespace myriad::model {

inline constexpr int max_image_side = 8192;

/// A texture that repeats, with its smaller copies.
class Image {
 public:
  /// From the bytes of a PNG, JPEG, TGA or BMP file. Throws an Error if they are damaged or it is too large.
  explicit Image(std::string_view encoded);

  /// The mean over a patch about `width` across, from 0 to 1 as the file stores it. (0, 0) is the bottom left corner.
  glm::vec3 sample(const glm::vec2& uv, float width) const;
  /// The width of a pixel, below which there is nothing more to see.
  float grain() const;

 private:
  struct Level {
    glm::ivec2 size{0};
    std::vector<glm::u8vec3> pixels;

    glm::vec3 at(int x, int y) const;
    Level halved() const;
  };

  std::vector<Level> levels_;
};

}  // namespace myriad::model
