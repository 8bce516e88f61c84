#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "game/match/options.hpp"
#include "game/settings/settings_file.hpp"
#include "game/ui/front/route.hpp"
#include "game/ui/wishes.hpp"
#include "game/view/battle_view.hpp"
#include "game/view/hangar_view.hpp"

namespace myriad::app {

inline constexpr float min_hangar_zoom = 0.125F;
inline constexpr float max_hangar_zoom = 20;
inline constexpr int hangar_details = 4;

/// A camera that circles one thing, in place of the pilot's.
struct FixedOrbit {
  enum class Subject : std::uint8_t { player, battle, own_carrier, enemy_carrier };

  Subject subject = Subject::player;
  float distance = 0;
  float yaw_degrees = 0;
  float pitch_degrees = 0;
};

/// The command line. Paths are empty where none was given.
struct Options {
  match::Options battle;

  std::optional<glm::ivec2> size;
  view::CameraMode camera = view::CameraMode::chase;
  std::optional<FixedOrbit> orbit;
  bool hud = true;
  bool overlay = false;
  /// Where to start: outside battle if `front` is set, and else on `screen` in the battle.
  std::optional<ui::FrontId> front;
  ui::ScreenId screen = ui::ScreenId::flight;
  bool settings_first = false;
  view::Culling culling;

  /// Of the stored settings, for this run.
  std::vector<settings::Override> overrides;

  /// 0 plays in real time until the player quits.
  int frames = 0;
  std::string screenshot;
  std::string record;
  bool trace = false;

  /// A ship's name or a model's path, or empty for the first ship.
  std::optional<std::string> hangar;
  view::HangarRequest turntable;

  /// A mod to check, in place of playing.
  std::string check_content;
};

/// Nothing if the user asked for help, which has then been printed. A bad flag throws, with a one-line message.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace myriad::app
