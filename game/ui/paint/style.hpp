// The interface is laid out in units, which are pixels at 1280 by 720.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec4.hpp>

namespace myriad::ui {

/// sRGB and opacity.
using Colour = glm::vec4;

namespace colour {
inline constexpr Colour ink{0.92F, 0.96F, 1, 1};
inline constexpr Colour quiet{0.8F, 0.86F, 0.93F, 0.95F};
inline constexpr Colour track{0.8F, 0.88F, 1, 0.2F};
inline constexpr Colour shade{0.01F, 0.02F, 0.05F, 1};
inline constexpr Colour plate{0.025F, 0.05F, 0.1F, 1};
inline constexpr Colour friendly{0.5F, 0.9F, 1, 1};
inline constexpr Colour hostile{1, 0.56F, 0.34F, 1};
inline constexpr Colour danger{1, 0.36F, 0.38F, 1};
/// The ground behind a warning.
inline constexpr Colour alarm{0.72F, 0.05F, 0.08F, 0.9F};
inline constexpr Colour goal{1, 0.85F, 0.42F, 1};
inline constexpr Colour repair{0.52F, 1, 0.68F, 1};
}  // namespace colour

constexpr Colour faded(Colour colour, float opacity) { return {colour.r, colour.g, colour.b, colour.a * opacity}; }
constexpr Colour side_colour(bool friendly) { return friendly ? colour::friendly : colour::hostile; }

enum class Font : std::uint8_t { caption, body, figure, label, menu, heading, title, logo };
inline constexpr std::size_t font_count = 8;

/// From one line of a paragraph to the next.
inline constexpr float line_height = 22;

/// From the picture's edge to anything drawn along it.
inline constexpr float margin = 28;

}  // namespace myriad::ui
