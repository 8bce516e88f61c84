#pragma once

#include <array>
#include <optional>
#include <string>

#include "game/match/match.hpp"
#include "game/sound/soundscape.hpp"
#include "game/view/battle_view.hpp"

namespace myriad::ui {

enum class ScreenId : std::uint8_t { flight, tactical, inspect, pause, results, rewind, upgrade };
inline constexpr std::array<std::string_view, 7> screen_names{"flight",  "tactical", "inspect", "pause",
                                                              "results", "rewind",   "upgrade"};

/// A way out of a battle: into another like it, to the menus, or out of the game.
enum class Exit : std::uint8_t { again, menu, quit };

/// What the match is to do during this frame.
struct Pace {
  /// 0 holds the battle still.
  float speed = 0;
  /// Runs exactly one tick, whatever the speed.
  bool step = false;

  /// Works towards this tick of the timeline, instead of running.
  std::optional<sim::Tick> seek;
  /// Drops the timeline after the present tick.
  bool take_over = false;
  bool to_checkpoint = false;
};

/// What the interface asks of the program in one frame.
struct Wishes {
  sim::Command command;
  Pace pace;
  view::ViewRequest view;
  /// Set when the spatial hash's cell size changes, in metres. 0: automatic.
  std::optional<float> cell_size;
  std::optional<sound::Tick> sound;
  std::optional<ScreenId> next_screen;
  bool capture_mouse = false;
  bool open_settings = false;
  std::optional<Exit> exit;
  /// With Exit::menu, the mission whose briefing is to open.
  std::string next_mission;
};

/// False while the battle is held and nothing about it changes.
bool has_work_for_match(const Wishes& wishes);

/// Does the match's part of one frame's wishes.
void carry_out(const Wishes& wishes, float real_seconds, match::Match& match);

}  // namespace myriad::ui
