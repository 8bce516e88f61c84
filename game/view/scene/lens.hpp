#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/render/camera.hpp"

namespace myriad::view {

/// Quick answers about how a sphere appears to a camera.
class Lens {
 public:
  Lens(const render::Camera& camera, int height_pixels)
      : eye_(camera.pose.position),
        to_view_(glm::mat3_cast(glm::conjugate(camera.pose.orientation))),
        slope_(camera.tan_half_angle),
        secant_(glm::sqrt(1.0F + slope_ * slope_)),
        focal_pixels_(static_cast<float>(height_pixels) / (2 * slope_.y)) {}

  bool sees(const glm::vec3& centre, float radius) const {
    const glm::vec3 view = to_view_ * (centre - eye_);
    return std::max(std::abs(view.x) + view.z * slope_.x - radius * secant_.x,
                    std::abs(view.y) + view.z * slope_.y - radius * secant_.y) < 0;
  }

  float distance_to(const glm::vec3& point) const { return glm::distance(point, eye_); }

  /// By distance rather than depth, so that nothing changes its level of detail when the camera only turns.
  /// With a `reach`, for the nearest point that far from it.
  float pixels_per_metre(const glm::vec3& point, float reach = 0) const {
    return focal_pixels_ / (std::max(distance_to(point) - reach, 0.0F) + 1);
  }

  const glm::vec3& eye() const { return eye_; }
  float screen_area() const { return 4 * slope_.x * slope_.y * focal_pixels_ * focal_pixels_; }

 private:
  glm::vec3 eye_;
  glm::mat3 to_view_;
  glm::vec2 slope_;
  glm::vec2 secant_;
  float focal_pixels_;
};

}  // namespace myriad::view
