#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/ui/controls/action.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// Tells the player which controls do something.
struct Prompt {
  std::vector<Action> actions;
  std::string_view label;
};

/// What is printed on a control, as far as the fonts can show it.
std::string control_label(input::Control control, const input::KeyLabels* key_labels);

/// The names of a prompt's controls on the device in use, each once. None if that device cannot do it.
std::vector<std::string> control_names(const Actions& actions, const Prompt& prompt);

/// Draws a prompt's controls as key caps, and returns their width.
float draw_caps(const Canvas& canvas, glm::vec2 at, const Actions& actions, const Prompt& prompt, Align align);

/// Draws prompts side by side, centred on `at`.
void draw_prompts(const Canvas& canvas, glm::vec2 at, const Actions& actions, const std::vector<Prompt>& prompts);

}  // namespace myriad::ui
