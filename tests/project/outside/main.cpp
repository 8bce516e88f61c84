#include <cstdio>
#include <engine/collision/space.hpp>

int main() {
  const auto cube_at = [](float x) { return myriad::collision::Body{.position{x, 0, 0}, .half_extents{1, 1, 1}}; };
  const std::array cubes{cube_at(0), cube_at(1.5F), cube_at(9)};
  myriad::collision::Space space;
  for (const auto [a, b] : space.step(cubes)) std::printf("%u touches %u\n", a, b);
}
