// The ways out of a battle, as the pause and results screens both word them.
#pragma once

#include "game/ui/menu/row.hpp"
#include "game/ui/scene.hpp"
#include "game/ui/wishes.hpp"

namespace myriad::ui {

inline std::string again_label(const content::Mission& mission) {
  if (mission.chapter) return "Restart mission";
  return mission.survival ? "New run" : "New battle";
}

inline std::string leave_label(const content::Mission& mission) { return mission.chapter ? "Star map" : "Leave"; }

inline Row rewind_row(Wishes& wishes) {
  return button(
      "Rewind", [&wishes] { wishes.next_screen = ScreenId::rewind; }, "Watch any moment again, from anywhere.");
}

/// Adds nothing before the first checkpoint.
inline void add_checkpoint_row(std::vector<Row>& rows, const Scene& scene, Wishes& wishes) {
  const auto restart = [&wishes] {
    wishes.pace.to_checkpoint = true;
    wishes.next_screen = ScreenId::flight;
  };
  if (scene.hud().mission.checkpoint_age) {
    rows.push_back(button("Last checkpoint", restart, "Go on from there. You can still earn a medal."));
  }
}

}  // namespace myriad::ui
