#include "engine/render/screenshot.hpp"

#include <glad/gl.h>
#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/core/error.hpp"

namespace myriad::render {
namespace {

constexpr int channels = 3;

}  // namespace

Picture take_screenshot(const Viewport& viewport) {
  const glm::ivec2 size = viewport.size;
  const std::ptrdiff_t row_bytes = std::ptrdiff_t{size.x} * channels;
  Picture picture{size, std::vector<std::uint8_t>(row_bytes * size.y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(viewport.origin.x, viewport.origin.y, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels.data());
  const auto row = [&](int index) { return picture.pixels.begin() + index * row_bytes; };
  for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
  return picture;
}

void save_png(const Picture& picture, const std::filesystem::path& path) {
  // stb's own file writer does not notice a full disk.
  std::ofstream file(path, std::ios::binary);
  const auto write = [](void* stream, void* bytes, int count) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
  };
  if (file) stbi_write_png_to_func(write, &file, picture.size.x, picture.size.y, channels, picture.pixels.data(), 0);
  if (!file.flush()) throw Error("{}: {}", path.string(), std::generic_category().message(errno));
}

}  // namespace myriad::render
