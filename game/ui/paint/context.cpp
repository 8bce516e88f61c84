#include "game/ui/paint/context.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/files.hpp"

namespace myriad::ui {
namespace {

/// Latin, Greek and Cyrillic, and the dashes and quotation marks.
constexpr std::array<ImWchar, 13> wide_range{0x20,  0x17f, 0x218, 0x21b,  0x386,  0x3ce, 0x400,
                                             0x45f, 0x490, 0x491, 0x2013, 0x201e, 0};
/// Large letters fill the atlas quickly, so fonts that only set the game's own words have few.
constexpr std::array<ImWchar, 3> uppercase_range{' ', 'Z', 0};

struct Face {
  const char* file;
  float size;
  float letter_spacing;
  const ImWchar* glyphs = wide_range.data();
};

/// In the order of Font.
constexpr std::array<Face, font_count> faces{{
    {"Play-Bold.ttf", 13, 0.8F},
    {"Play-Regular.ttf", 17, 0.3F},
    {"Play-Bold.ttf", 25, 0.5F},
    {"Jura-SemiBold.otf", 19, 1.4F},
    {"Jura-SemiBold.otf", 24, 2.5F},
    {"Jura-Light.otf", 42, 7},
    {"Jura-Light.otf", 62, 14, uppercase_range.data()},
    {"Jura-Light.otf", 112, 26, uppercase_range.data()},
}};

/// Builds `atlas` with a sprite whose opacity falls from 1 at its centre to 0 at its rim.
GlowSprite build_atlas_with_glow(ImFontAtlas& atlas) {
  constexpr int side = 129;
  const int index = atlas.AddCustomRectRegular(side, side);
  unsigned char* pixels = nullptr;
  glm::ivec2 atlas_size{0};
  atlas.GetTexDataAsAlpha8(&pixels, &atlas_size.x, &atlas_size.y);
  const glm::ivec2 corner{atlas.GetCustomRectByIndex(index)->X, atlas.GetCustomRectByIndex(index)->Y};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float radius = glm::length(glm::vec2(x, y) * 2.F / (side - 1.F) - 1.F);
      pixels[(corner.y + y) * atlas_size.x + corner.x + x] =
          static_cast<unsigned char>(std::lround(255 * (1 - glm::smoothstep(0.F, 1.F, radius))));
    }
  }
  // From the centre of the first texel to that of the last, so that filtering reads no neighbouring glyph.
  return {(glm::vec2(corner) + 0.5F) / glm::vec2(atlas_size),
          (glm::vec2(corner + side) - 0.5F) / glm::vec2(atlas_size)};
}

}  // namespace

float pixels_per_unit(glm::ivec2 picture, float interface_scale) {
  const auto to_fit = [&](glm::vec2 units) {
    return std::min(static_cast<float>(picture.x) / units.x, static_cast<float>(picture.y) / units.y);
  };
  const float ratio = to_fit({1120, 720});
  const float wanted = interface_scale * std::min(ratio, std::pow(ratio, 0.85F));
  // In steps, so that dragging the window's edge does not draw the fonts anew every frame.
  constexpr float steps = 16;
  return std::clamp(std::floor(std::min(wanted, to_fit(smallest_canvas)) * steps) / steps, 0.125F, 6.F);
}

Context::Context() : imgui_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGui::GetIO().IniFilename = nullptr;
  for (std::size_t font = 0; font < font_count; ++font) {
    font_files_[font] = read_file(data_directory() / "fonts" / faces[font].file);
  }
}

bool Context::fit(glm::ivec2 picture, float interface_scale) {
  picture_ = picture;
  const float scale = pixels_per_unit(picture, interface_scale);
  if (std::exchange(scale_, scale) == scale) return false;

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  const float panel_scale = std::max(std::round(scale_), 1.F);
  ImFontConfig panel_font;
  panel_font.SizePixels = 13 * panel_scale;
  panel_font.OversampleH = 1;
  panel_font.PixelSnapH = true;
  atlas.AddFontDefault(&panel_font);
  ImGui::GetStyle() = {};
  ImGui::GetStyle().ScaleAllSizes(panel_scale);

  for (std::size_t font = 0; font < font_count; ++font) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = faces[font].size * scale_ < 36 ? 2 : 1;
    config.RasterizerMultiply = 1.15F;
    config.GlyphExtraSpacing.x = faces[font].letter_spacing * scale_;
    std::string& file = font_files_[font];
    fonts_[font] = atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                              std::round(faces[font].size * scale_), &config, faces[font].glyphs);
  }
  glow_ = build_atlas_with_glow(atlas);
  return true;
}

Canvas Context::begin_frame(const input::Frame& input, float seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(picture_.x), static_cast<float>(picture_.y)};
  io.DeltaTime = std::max(seconds, 1e-4F);
  io.MousePos = {input.cursor.x, input.cursor.y};
  io.MouseDown[ImGuiMouseButton_Left] = input.held[index_of(input::Control::mouse_left)];
  io.MouseWheel = input.scroll;
  ImGui::NewFrame();
  return {*ImGui::GetBackgroundDrawList(), fonts_, glow_, picture_, scale_};
}

bool cursor_is_on_a_panel() { return ImGui::GetIO().WantCaptureMouse; }

}  // namespace myriad::ui
