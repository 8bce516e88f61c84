#pragma once

#include <bitset>
#include <optional>
#include <span>

#include "game/match/hud.hpp"
#include "game/ui/controls/prompts.hpp"

namespace myriad::ui {

/// Teaches the controls in flight: one prompt at a time, when it would help, and never for a control already used.
class Coach {
 public:
  /// Notes the controls that the player uses. `update` does so too.
  void watch(const Actions& actions);
  void update(const Actions& actions, const match::Hud& hud, float seconds);
  void draw(const Canvas& canvas, const Actions& actions) const;

  /// Empty between lessons.
  std::span<const Prompt> prompts() const;

 private:
  /// By lesson: the player has done it, or has been told.
  std::bitset<16> known_;
  std::optional<std::size_t> lesson_;
  /// Left of the lesson, or of the quiet after it.
  float seconds_left_ = 1;
  float seconds_shown_ = 0;
};

}  // namespace myriad::ui
