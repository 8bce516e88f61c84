#pragma once

#include <cstdint>

namespace myriad::view {

enum class CameraMode : std::uint8_t { chase, cockpit, look_back };

}  // namespace myriad::view
