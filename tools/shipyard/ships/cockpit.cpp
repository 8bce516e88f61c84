// What the pilot sees of the ship, with the eye at the origin. The middle 22 degrees of the view stay clear.
#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"

namespace myriad::shipyard {
namespace {

const Paint panel{{0.01, 0.011, 0.014}, 0, 0.9};

/// A slice through the dashboard at `x`, whose hood's lip is at `y` and `z`.
Points dashboard_slice(float x, float y, float z) {
  return {{x, y - 0.026F, z - 0.16F},  {x, y, z},
          {x, y - 0.014F, z + 0.012F}, {x, y - 0.03F, z - 0.02F},
          {x, y - 0.4F, z + 0.3F},     {x, y - 0.4F, z - 0.16F}};
}

/// Screens with bar graphs, and a row of tell-tales.
std::vector<Inlay> instruments(const Palette& palette) {
  const auto patch = [](float left, float right, float bottom, float top) {
    return between(starboard, left, right) & between(up, bottom, top) & facing({0, 0.6, 0.8}, 0.8F);
  };
  std::vector<Inlay> inlays{{patch(-0.13, 0.13, -0.62, -0.458), lit(palette.drive * 0.03F), 0.004F, 0.006F},
                            {patch(0.16, 0.33, -0.58, -0.458), lit(palette.drive * 0.02F), 0.004F, 0.006F}};
  for (int row = 0; row < 4; ++row) {
    const float top = -0.47F - 0.016F * static_cast<float>(row);
    const float length = 0.13F - 0.03F * static_cast<float>(row * 3 % 4);
    inlays.push_back({patch(0.18, 0.18F + length, top - 0.006F, top), lit(palette.drive * 0.7F)});
    inlays.push_back({patch(-length * 0.7F, length * 0.7F, top - 0.002F, top), lit(palette.window * 0.4F)});
    const float left = 0.43F + 0.05F * static_cast<float>(row);
    inlays.push_back({patch(left, left + 0.03F, -0.452, -0.444), lit((row == 2 ? ember : palette.drive) * 0.8F)});
  }
  return inlays;
}

}  // namespace

void cockpit(Yard& yard) {
  const Palette& palette = yard.palette();
  const Paint frame{palette.frame.colour * 0.5F, 0, 0.7};
  const Solid dashboard =
      loft({dashboard_slice(-0.36, -0.41, -0.9), dashboard_slice(0.36, -0.41, -0.9),
            dashboard_slice(0.7, -0.375, -0.84), dashboard_slice(1.15, -0.33, -0.55)},
           Smooth::nowhere, [&](std::size_t, std::size_t side) { return side == 1 ? frame : panel; });
  yard.add(yard.level() == 0 ? inlaid(dashboard, instruments(palette)) : dashboard);

  const Solid nose =
      body(hexagon, {{-2, 0, -0.895, 0.3, 0.08}, {-1.05, 0, -0.68, 0.8, 0.2}}, with_skin(palette.hull, Skin::bare));
  yard.add(inlaid(nose, {{between(starboard, -0.1, 0.1), with_skin(palette.livery, Skin::bare)}}));

  const std::vector<Chord> pillar{{{0.66, -0.46, -0.98}, {0.7, -0.46, -0.82}, 0.07},
                                  {{0.74, -0.22, -0.93}, {0.76, -0.22, -0.84}, 0.045},
                                  {{0.78, 0.3, -0.8}, {0.8, 0.3, -0.72}, 0.04},
                                  {{0.6, 0.72, -0.42}, {0.62, 0.7, -0.34}, 0.045}};
  yard.add(inlaid(wing(chamfered, pillar, frame, frame), {{between(up, -0.17, -0.02) & facing(-starboard, 0.9F),
                                                           lit(palette.drive * 0.35F), 0.018F, 0.003F}}));
  yard.lamp({0.24, -0.42, -0.7}, palette.drive * 1.5F, 0.8F);
}

}  // namespace myriad::shipyard
