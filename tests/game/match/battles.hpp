#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "game/match/match.hpp"
#include "game/match/publish.hpp"
#include "game/sim/world.hpp"

namespace myriad::match {

/// The game's own, read once.
inline const std::shared_ptr<const content::Content>& game_content() {
  static const auto content = content::load_content();
  return content;
}

inline Match start(const Options& options) { return {game_content(), options}; }

inline Hud hud_of(const Match& match) {
  Hud hud;
  read_hud(match.world(), 0, hud);
  return hud;
}

inline void run(Match& match, float seconds) {
  for (sim::Tick left = content::to_ticks(seconds); left > 0; --left) match.tick();
}

/// Until the battle is decided, or for `seconds`.
inline void run_out(Match& match, float seconds) {
  const sim::Tick end = match.ticks() + content::to_ticks(seconds);
  while (match.ticks() < end && match.winner() == sim::Winner::none) match.tick();
}

struct Sortie {
  bool won = false;
  float seconds = 0;
};

/// On normal, for the eight minutes that a campaign's mission may last.
inline Sortie fly_mission(const std::string& name, PilotKind pilot, std::uint64_t seed = 1) {
  Match match = start({.setup = {.mission = name, .seed = seed}, .pilot = pilot});
  run_out(match, 480);
  return {match.winner() == sim::Winner::player, content::to_seconds(match.ticks())};
}

inline std::uint64_t hash_of(const Match& match) { return state_hash(match.world()); }

}  // namespace myriad::match
