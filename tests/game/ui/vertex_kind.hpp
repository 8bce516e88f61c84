#pragma once

#include <imgui.h>

#include "game/ui/paint/context.hpp"

namespace myriad::ui {

/// The mean opacity of the glow's sprite over its quad.
inline constexpr float glow_coverage = 0.24F;

inline bool is_glow_vertex(const Context& context, const ImDrawVert& vertex) {
  const auto& [first, last] = context.get_glow_sprite();
  return (vertex.uv.x == first.x || vertex.uv.x == last.x) && (vertex.uv.y == first.y || vertex.uv.y == last.y);
}

inline bool is_glyph_vertex(const Context& context, const ImDrawVert& vertex) {
  return vertex.uv.x != ImGui::GetFontTexUvWhitePixel().x && !is_glow_vertex(context, vertex);
}

}  // namespace myriad::ui
