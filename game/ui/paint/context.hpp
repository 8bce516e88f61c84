#pragma once

#include <array>
#include <memory>
#include <string>

#include "engine/input/latch.hpp"
#include "game/ui/paint/canvas.hpp"

struct ImGuiContext;

namespace myriad::ui {

/// Every screen fits in this many units, and the interface scale stops there.
inline constexpr glm::vec2 smallest_canvas{960, 570};

/// Grows a little more slowly than the picture, since a sharper screen is usually a larger one.
float pixels_per_unit(glm::ivec2 picture, float interface_scale = 1);

/// Dear ImGui and the game's fonts. It only fills draw lists, so it needs neither a window nor OpenGL.
class Context {
 public:
  /// Throws an Error if a font is missing.
  Context();

  /// Returns whether the fonts had to be drawn anew for this size of picture.
  bool fit(glm::ivec2 picture, float interface_scale = 1);
  Canvas begin_frame(const input::Frame& input, float seconds);
  const GlowSprite& get_glow_sprite() const { return glow_; }

 private:
  std::array<std::string, font_count> font_files_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> imgui_;
  Fonts fonts_{};
  GlowSprite glow_{};
  glm::ivec2 picture_{0};
  float scale_ = 0;
};

/// Whether the cursor is over one of the debug overlay's panels.
bool cursor_is_on_a_panel();

}  // namespace myriad::ui
