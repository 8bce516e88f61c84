// What a mission's script and survival's waves add to the HUD.
#pragma once

#include "game/ui/scene.hpp"

namespace myriad::ui {

/// The open objectives that the instruction does not already give, and those that have just been decided, or with `all`
/// every one. Returns the height.
float draw_goals(const Canvas& canvas, const Area& area, const match::Hud& hud, bool all);

/// What to do next, with its count and its clock if it is an objective.
std::string instruction_of(const match::Hud& hud);

/// Bottom centre: who is on the radio, and what they say.
void draw_radio(const Scene& scene);

/// Below the instruction: the objective's lesson, with the player's own controls as key caps.
void draw_lesson(const Scene& scene);

/// Top centre, in place of the fleets: the wave, and what is left of it or when it comes.
void draw_wave(const Scene& scene);

/// Below the score: the ships that the player has left.
void draw_lives(const Scene& scene);

/// A piece of a lesson: words, or a control.
struct Phrase {
  std::string words;
  std::optional<Action> action;
};
std::vector<Phrase> phrases_of(std::string_view prompt);

struct PickupLook {
  std::string_view title;
  std::string_view effect;
  Colour colour;
};
PickupLook look_of(content::PickupKind kind);

}  // namespace myriad::ui
