#include "game/settings/action_table.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace myriad::settings {
namespace {

using namespace place;

constexpr unsigned roaming = tactical | rewind | overlay;
constexpr unsigned orbiting = roaming | hangar;
constexpr unsigned battle = flight | roaming;
constexpr unsigned anywhere = battle | menus | hangar;

// A flight stick is pulled back to climb. Its other axes differ from make to make, so they have no defaults.
constexpr auto all_actions = std::to_array<ActionFacts>({
    {Action::aim_left, "aim_left", "Aim left", flight, "Left, Pad Right stick left, Joystick 1 axis 1-"},
    {Action::aim_right, "aim_right", "Aim right", flight, "Right, Pad Right stick right, Joystick 1 axis 1+"},
    {Action::aim_up, "aim_up", "Aim up", flight, "Up, Pad Right stick up, Joystick 1 axis 2+"},
    {Action::aim_down, "aim_down", "Aim down", flight, "Down, Pad Right stick down, Joystick 1 axis 2-"},
    {Action::faster, "faster", "Faster", flight, "W, Pad Left stick up"},
    {Action::slower, "slower", "Slower", flight, "S, Pad Left stick down"},
    {Action::roll_left, "roll_left", "Roll left", flight, "A, Pad Left stick left"},
    {Action::roll_right, "roll_right", "Roll right", flight, "D, Pad Left stick right"},
    {Action::boost, "boost", "Boost", flight, "Left Shift, Pad LB, Joystick 1 button 3"},
    {Action::drift, "drift", "Drift", flight, "Space, Pad RB, Joystick 1 button 4"},
    {Action::guns, "guns", "Guns", flight, "Left button, Pad RT, Joystick 1 button 1"},
    {Action::missile, "missile", "Missile", flight, "Right button, Pad LT, Joystick 1 button 2"},
    {Action::flare, "flare", "Flare", flight, "X, Pad B, Joystick 1 button 5"},
    {Action::target_ahead, "target_ahead", "Target ahead", flight, "T, Pad A, Joystick 1 button 6"},
    {Action::target_attacker, "target_attacker", "Target attacker", flight, "R, Pad L3"},
    {Action::target_objective, "target_objective", "Target objective", flight, "G"},
    {Action::power_engines, "power_engines", "Power to engines", flight, "1, Pad D-pad left, Joystick 1 hat 1 left"},
    {Action::power_guns, "power_guns", "Power to guns", flight, "2, Pad D-pad up, Joystick 1 hat 1 up"},
    {Action::power_shields, "power_shields", "Power to shields", flight, "3, Pad D-pad right, Joystick 1 hat 1 right"},
    {Action::power_balanced, "power_balanced", "Balance power", flight, "Pad D-pad down, Joystick 1 hat 1 down"},
    {Action::wing_attack, "wing_attack", "Wing: attack", flight, "Q"},
    {Action::wing_cover, "wing_cover", "Wing: cover me", flight, "E"},
    {Action::focus, "focus", "Focus", flight, "F, Pad X"},
    {Action::look_back, "look_back", "Look back", flight, "C, Pad R3"},
    {Action::cockpit_view, "cockpit_view", "Cockpit view", flight, "V"},
    {Action::wheel, "wheel", "Wheel of orders", battle, "Pad Y"},

    {Action::tactical_view, "tactical_view", "Tactical view", flight | tactical, "Tab, Pad Back"},
    {Action::pause, "pause", "Pause", battle | menus, "", "Esc, Pad Start"},
    {Action::overlay, "overlay", "Debug overlay", battle | menus, "F3"},
    {Action::inspect, "inspect", "Hold and inspect", flight | overlay, "F4"},
    {Action::fullscreen, "fullscreen", "Full screen", anywhere, "F11"},
    {Action::save_picture, "save_picture", "Save a picture", anywhere, "F12"},
    {Action::reload_content, "reload_content", "Reload mods", anywhere, "F5"},

    {Action::up, "up", "Up", menus, "W, Pad Left stick up, Joystick 1 hat 1 up", "Up, Pad D-pad up"},
    {Action::down, "down", "Down", menus, "S, Pad Left stick down, Joystick 1 hat 1 down", "Down, Pad D-pad down"},
    {Action::left, "left", "Left", menus | hangar, "A, Pad Left stick left, Joystick 1 hat 1 left",
     "Left, Pad D-pad left"},
    {Action::right, "right", "Right", menus | hangar, "D, Pad Left stick right, Joystick 1 hat 1 right",
     "Right, Pad D-pad right"},
    {Action::confirm, "confirm", "Choose", menus, "Num Enter, Joystick 1 button 1", "Enter, Pad A"},
    {Action::back, "back", "Back", menus | orbiting, "Joystick 1 button 2", "Esc, Pad B"},
    {Action::click, "click", "Click", menus, "", "Left button"},
    {Action::previous_tab, "previous_tab", "Previous tab", menus, "Q", "Page Up, Pad LB"},
    {Action::next_tab, "next_tab", "Next tab", menus, "E", "Page Down, Pad RB"},
    {Action::unbind, "unbind", "Clear a binding", menus, "Backspace, Pad X", "Delete"},

    {Action::drag, "drag", "Orbit with the mouse", orbiting, "Right button"},
    {Action::orbit_left, "orbit_left", "Orbit left", orbiting, "Pad Right stick left, Joystick 1 axis 1-"},
    {Action::orbit_right, "orbit_right", "Orbit right", orbiting, "Pad Right stick right, Joystick 1 axis 1+"},
    {Action::orbit_up, "orbit_up", "Orbit up", orbiting, "Pad Right stick up, Joystick 1 axis 2-"},
    {Action::orbit_down, "orbit_down", "Orbit down", orbiting, "Pad Right stick down, Joystick 1 axis 2+"},
    {Action::pan_left, "pan_left", "Move left", roaming, "A, Pad Left stick left"},
    {Action::pan_right, "pan_right", "Move right", roaming, "D, Pad Left stick right"},
    {Action::pan_forward, "pan_forward", "Move forward", roaming, "W, Pad Left stick up"},
    {Action::pan_back, "pan_back", "Move back", roaming, "S, Pad Left stick down"},
    {Action::zoom_in, "zoom_in", "Zoom in", orbiting, "E, Pad RT"},
    {Action::zoom_out, "zoom_out", "Zoom out", orbiting, "Q, Pad LT"},
    {Action::select, "select", "Select a ship", roaming, "Left button, Pad A"},

    {Action::take_controls, "take_controls", "Take the controls", tactical | rewind, "Enter, Pad X"},
    {Action::recall, "recall", "Cancel an order", tactical, "R, Pad RB"},
    {Action::play, "play", "Play or hold", rewind | overlay | hangar, "Space, Pad RB"},
    {Action::step, "step", "One tick", rewind | overlay, "., Pad LB"},
    {Action::earlier, "earlier", "Earlier", rewind, "Left, Pad D-pad left"},
    {Action::later, "later", "Later", rewind, "Right, Pad D-pad right"},
    {Action::play_faster, "play_faster", "Play faster", rewind, "Up, Pad D-pad up"},
    {Action::play_slower, "play_slower", "Play slower", rewind, "Down, Pad D-pad down"},
    {Action::next_camera, "next_camera", "Next camera", rewind, "V, Pad R3"},
    {Action::hide_interface, "hide_interface", "Hide the interface", rewind, "H, Pad L3"},
    {Action::find_crowd, "find_crowd", "Find a crowd", overlay, "T"},

    {Action::show_shapes, "show_shapes", "Collision shapes", hangar, "C, Pad A"},
    {Action::show_wrecked, "show_wrecked", "Wrecked parts", hangar, "X, Pad X"},
    {Action::next_detail, "next_detail", "Level of detail", hangar, "L, Pad Y"},
});
static_assert(all_actions.size() == action_count && std::ranges::is_sorted(all_actions, {}, &ActionFacts::action));

constexpr auto opposites = std::to_array<std::pair<Action, Action>>({
    {Action::aim_left, Action::aim_right},
    {Action::aim_up, Action::aim_down},
    {Action::faster, Action::slower},
    {Action::roll_left, Action::roll_right},
    {Action::up, Action::down},
    {Action::left, Action::right},
    {Action::orbit_left, Action::orbit_right},
    {Action::orbit_up, Action::orbit_down},
    {Action::pan_left, Action::pan_right},
    {Action::pan_forward, Action::pan_back},
    {Action::zoom_in, Action::zoom_out},
});

}  // namespace

std::span<const ActionFacts> action_table() { return all_actions; }

std::optional<Action> action_named(std::string_view name) {
  const auto* found = std::ranges::find(all_actions, name, &ActionFacts::name);
  return found != all_actions.end() ? std::optional(found->action) : std::nullopt;
}

std::optional<Action> opposite_of(Action action) {
  for (const auto& [one, other] : opposites) {
    if (action == one) return other;
    if (action == other) return one;
  }
  return std::nullopt;
}

}  // namespace myriad::settings
