#include "game/settings/bindings.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/settings/action_table.hpp"

namespace myriad::settings {
namespace {

using input::Control;

std::vector<Control> controls_in(std::string_view list) {
  std::vector<Control> controls;
  while (!trimmed(list).empty()) {
    const std::size_t comma = std::min(list.find(','), list.size());
    const std::string_view name = trimmed(list.substr(0, comma));
    list.remove_prefix(std::min(comma + 1, list.size()));
    const auto control = input::control_named(name);
    if (!control) throw Error("names '{}', which is no key, button or axis", name);
    controls.push_back(*control);
  }
  return controls;
}

/// Puts a control in the first free slot for its device. False if there is none.
bool add(Slots& slots, Control control) {
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slot_devices[slot] != device_of(control) || slots[slot].value_or(control) != control) continue;
    slots[slot] = control;
    return true;
  }
  return false;
}

bool clash(Action one, Action other) {
  // Wherever both are read, they do the same or going back wins.
  const bool partners = std::pair<Action, Action>(std::minmax(one, other)) == std::pair(Action::pause, Action::back);
  return one != other && !partners && (facts_of(one).places & facts_of(other).places) != 0;
}

}  // namespace

Bindings::Bindings() {
  for (const ActionFacts& facts : action_table()) parse(facts.action, facts.defaults);
}

void Bindings::bind(Action action, std::size_t slot, std::optional<Control> control) {
  Slots& slots = slots_[std::to_underlying(action)];
  slots[slot] = control;
  for (const auto& kept : std::exchange(slots, {})) {
    if (kept) add(slots, *kept);
  }
  const auto opposite = opposite_of(action);
  if (control && opposite && other_half(*control)) slots_[std::to_underlying(*opposite)][slot] = other_half(*control);
}

std::string Bindings::text_of(Action action) const {
  std::vector<std::string> names;
  for (const auto& control : of(action)) {
    if (control) names.push_back(stored_name(*control));
  }
  return join_strings(names, ", ");
}

void Bindings::parse(Action action, std::string_view list) {
  Slots slots;
  for (const Control control : controls_in(list)) {
    if (const auto owner = reserved_by(action, control)) {
      throw Error("names '{}', which is kept for '{}'", stored_name(control), facts_of(*owner).name);
    }
    if (!add(slots, control)) {
      throw Error("may name two keys or mouse buttons, one control of a gamepad and one of a joystick");
    }
  }
  slots_[std::to_underlying(action)] = slots;
}

std::vector<Action> Bindings::conflicts(Action action, Control control) const {
  std::vector<Action> others;
  for (const ActionFacts& other : action_table()) {
    if (clash(action, other.action) && std::ranges::contains(of(other.action), std::optional(control))) {
      others.push_back(other.action);
    }
  }
  return others;
}

std::vector<input::Binding<Action>> Bindings::listed() const {
  std::vector<input::Binding<Action>> list;
  // Prompts name the first control. For most that is the one which everybody knows, and for tabs the nearer.
  const auto add_fixed = [&](bool tabs) {
    for (const auto& binding : fixed_bindings()) {
      if (tabs == (binding.action == Action::previous_tab || binding.action == Action::next_tab))
        list.push_back(binding);
    }
  };
  add_fixed(false);
  for (const ActionFacts& facts : action_table()) {
    for (const auto& control : of(facts.action)) {
      if (control) list.push_back({facts.action, *control});
    }
  }
  add_fixed(true);
  return list;
}

std::span<const input::Binding<Action>> default_bindings() {
  static const std::vector<input::Binding<Action>> bindings = Bindings().listed();
  return bindings;
}

std::span<const input::Binding<Action>> fixed_bindings() {
  static const auto bindings = [] {
    std::vector<input::Binding<Action>> list;
    for (const ActionFacts& facts : action_table()) {
      for (const Control control : controls_in(facts.fixed)) list.push_back({facts.action, control});
    }
    return list;
  }();
  return bindings;
}

std::optional<Action> reserved_by(Action action, Control control) {
  for (const auto& fixed : fixed_bindings()) {
    if (fixed.control == control && clash(action, fixed.action)) return fixed.action;
  }
  return std::nullopt;
}

}  // namespace myriad::settings
