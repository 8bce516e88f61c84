#include "tools/shipyard/ships/markings.hpp"

#include <cassert>

namespace myriad::shipyard {
namespace {

constexpr float stroke = 0.19F;
constexpr float digit_gap = 0.17F;

/// Where x * axis.x + y * axis.y is in a range, in the canvas's own units.
Zone strip(const Canvas& canvas, const glm::vec2& axis, float from, float to) {
  const glm::vec3 direction = (canvas.right * axis.x + canvas.up * axis.y) / length_squared(canvas.up);
  const float middle = glm::dot(direction, canvas.centre);
  // Scaled back to metres, in which cuts judge what is touching.
  const float size = glm::length(canvas.up);
  return between(direction * size, (middle + from) * size, (middle + to) * size);
}

Zone reach_of(const Canvas& canvas) {
  const glm::vec3 normal = glm::normalize(glm::cross(canvas.right, canvas.up));
  const float middle = glm::dot(normal, canvas.centre);
  return between(normal, middle - canvas.depth, middle + canvas.depth) & facing(normal, 0.3F);
}

}  // namespace

void stencil(Yard& yard, const Canvas& canvas, std::string_view digits, const Paint& paint) {
  const auto width_of = [](char digit) { return digit == '1' ? stroke : 0.62F; };
  const auto bar = [&](float left, float right, float bottom, float top) {
    yard.decal(reach_of(canvas) & strip(canvas, {1, 0}, left, right) & strip(canvas, {0, 1}, bottom, top), paint);
  };
  float left = digit_gap / 2;
  for (const char digit : digits) left -= (width_of(digit) + digit_gap) / 2;
  for (const char digit : digits) {
    assert(digit == '0' || digit == '1' || digit == '8');
    const float right = left + width_of(digit);
    const float shoulder = digit == '1' ? 0.5F : 0.42F;
    bar(left, left + stroke, -shoulder, shoulder);
    if (digit != '1') {
      bar(right - stroke, right, -shoulder, shoulder);
      for (const float y : {-0.5F, 0.5F - stroke}) bar(left + stroke / 2, right - stroke / 2, y, y + stroke);
    }
    if (digit == '8') bar(left + stroke, right - stroke, -stroke / 2, stroke / 2);
    left = right + digit_gap;
  }
}

void badge(Yard& yard, const Canvas& canvas, const Paint& paint, const Paint& ground) {
  const auto diamond_of = [&](float size) {
    return reach_of(canvas) & strip(canvas, {1, 1}, -size, size) & strip(canvas, {1, -1}, -size, size);
  };
  yard.decal(diamond_of(0.5F), paint);
  yard.decal(diamond_of(0.35F), ground);
  yard.decal(diamond_of(0.2F), paint);
}

void hazard_stripes(Yard& yard, const Canvas& canvas, int count) {
  const auto half = static_cast<float>(count);
  const Zone band = reach_of(canvas) & strip(canvas, {0, 1}, -0.5F, 0.5F);
  for (int index = 0; index < 2 * count - 1; ++index) {
    const float from = static_cast<float>(index) - half + 0.5F;
    yard.decal(band & strip(canvas, {1, 1}, from, from + 1),
               index % 2 == 0 ? yard.palette().accent : yard.palette().frame);
  }
}

}  // namespace myriad::shipyard
