#include "game/ui/paint/painter.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include "engine/core/error.hpp"

namespace myriad::ui {

Painter::Painter() {
  if (!ImGui_ImplOpenGL3_Init("#version 330 core")) throw Error("Dear ImGui cannot load OpenGL");
}

Painter::~Painter() { ImGui_ImplOpenGL3_Shutdown(); }

Canvas Painter::begin_frame(glm::ivec2 picture, const input::Frame& input, float seconds, float interface_scale) {
  // The first NewFrame makes the first texture. Only that is replaced: the back end of 1.86 would take new vertex
  // buffers to be as large as the old ones, and draw nothing.
  const bool has_texture = ImGui::GetIO().Fonts->TexID != ImTextureID{};
  if (context_.fit(picture, interface_scale) && has_texture) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui_ImplOpenGL3_NewFrame();
  return context_.begin_frame(input, seconds);
}

void Painter::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace myriad::ui
