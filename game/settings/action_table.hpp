#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "game/settings/action.hpp"

namespace myriad::settings {

/// Where an action is read, as bits. Actions that share no place may share a control.
namespace place {
inline constexpr unsigned flight = 1U << 0U;
inline constexpr unsigned menus = 1U << 1U;
inline constexpr unsigned tactical = 1U << 2U;
inline constexpr unsigned rewind = 1U << 3U;
inline constexpr unsigned overlay = 1U << 4U;
inline constexpr unsigned hangar = 1U << 5U;
}  // namespace place

struct ActionFacts {
  Action action;
  /// Files store it, so it never changes.
  std::string_view name;
  std::string_view label;
  unsigned places;
  /// Controls as the settings file lists them.
  std::string_view defaults;
  /// These work whatever is bound, so that the menus can always be reached and used.
  std::string_view fixed = {};
};

/// In the order of Action.
std::span<const ActionFacts> action_table();
inline const ActionFacts& facts_of(Action action) { return action_table()[std::to_underlying(action)]; }
std::optional<Action> action_named(std::string_view name);

/// The action that goes on the other half of a stick or an axis.
std::optional<Action> opposite_of(Action action);

}  // namespace myriad::settings
