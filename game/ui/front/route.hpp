#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace myriad::ui {

enum class FrontId : std::uint8_t { title, campaign, briefing, hangar, skirmish, survival };
inline constexpr std::array<std::string_view, 6> front_names{"title",  "campaign", "briefing",
                                                             "hangar", "skirmish", "survival"};

/// Where the player is among the screens outside battle.
struct Route {
  FrontId screen = FrontId::title;
  /// The one that the screen is about. It is a name, since the content may be reloaded at any time.
  std::string mission;
};

}  // namespace myriad::ui
