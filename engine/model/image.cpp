#include "engine/model/image.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "engine/core/error.hpp"

namespace myriad::model {
namespace {

/// Vertices cannot show more detail than this.
constexpr int largest_kept_side = 1024;

}  // namespace

glm::vec3 Image::Level::at(int x, int y) const {
  return pixels[(y + size.y) % size.y * size.x + (x + size.x) % size.x];
}

Image::Level Image::Level::halved() const {
  Level half{glm::max(size / 2, 1)};
  for (int y = 0; y < 2 * half.size.y; y += 2) {
    for (int x = 0; x < 2 * half.size.x; x += 2) {
      half.pixels.emplace_back((at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 2.0F) / 4.0F);
    }
  }
  return half;
}

Image::Image(std::string_view encoded) {
  const auto* bytes = reinterpret_cast<const stbi_uc*>(encoded.data());
  const auto length = static_cast<int>(encoded.size());
  Level level;
  glm::ivec2& size = level.size;
  int channels = 0;
  if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels) != 0 &&
      std::max(size.x, size.y) > max_image_side) {
    throw Error("it is over {} pixels wide or high", max_image_side);
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 3), stbi_image_free);
  if (!decoded || size.x < 1 || size.y < 1) throw Error("it is not a whole PNG, JPEG, TGA or BMP file");
  level.pixels.resize(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
  std::memcpy(&level.pixels.front().r, decoded.get(), level.pixels.size() * sizeof(glm::u8vec3));

  while (std::max(size.x, size.y) > largest_kept_side) level = level.halved();
  levels_.push_back(std::move(level));
  while (levels_.back().pixels.size() > 1) levels_.push_back(levels_.back().halved());
}

float Image::grain() const { return 1 / static_cast<float>(std::max(levels_.front().size.x, levels_.front().size.y)); }

glm::vec3 Image::sample(const glm::vec2& uv, float width) const {
  const int halvings = std::ilogb(std::max(1.0F, width / grain()));
  const Level& level = levels_[std::min(static_cast<std::size_t>(halvings), levels_.size() - 1)];
  const glm::vec2 place = glm::fract(glm::vec2{uv.x, -uv.y}) * glm::vec2(level.size) - 0.5F;
  const glm::ivec2 corner(glm::floor(place));
  const glm::vec2 share = glm::fract(place);
  const auto row = [&](int y) { return glm::mix(level.at(corner.x, y), level.at(corner.x + 1, y), share.x); };
  return glm::mix(row(corner.y), row(corner.y + 1), share.y) / 255.0F;
}

}  // namespace myriad::model
