#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "engine/render/camera.hpp"

namespace myriad::render {

/// Rows of red, green and blue bytes, from the top down.
struct Picture {
  glm::ivec2 size{0};
  std::vector<std::uint8_t> pixels;
};

/// What has been drawn in the window. Call it before the buffers are swapped.
Picture take_screenshot(const Viewport& viewport);

/// Throws an Error that names the file and the cause.
void save_png(const Picture& picture, const std::filesystem::path& path);

}  // namespace myriad::render
