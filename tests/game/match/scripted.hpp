#pragma once

#include <string>
#include <string_view>

#include "game/content/mods.hpp"
#include "tests/game/match/battles.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::match {

/// Nine lines. The player flies alone through empty space, from the origin along -Z at 100 m/s.
inline constexpr std::string_view empty_mission = R"(title = "Test"
briefing = "A test."
sky = "ember"
half_width = 1000
half_height = 500
arena_margin = 9000
start = [0, 0, 0]
player = { fleet = "concord", title = "Concord" }
enemy = { fleet = "dominion", title = "Dominion" }
)";

/// The game's content, and a mod with the mission "test": `head`, followed by `text`.
inline std::shared_ptr<const content::Content> content_with(std::string_view text,
                                                            std::string_view head = empty_mission) {
  const ScratchFolder mod;
  mod.write("missions/test.toml", std::string(head).append(text));
  return content::load_content(content::with_mods(content::base_layers(), {{mod.path().string()}, false}));
}

inline Match start_script(std::string_view text, PilotKind pilot = PilotKind::person) {
  return {content_with(std::string("wingmen = 0\n").append(text)), {.setup = {.mission = "test"}, .pilot = pilot}};
}

}  // namespace myriad::match
