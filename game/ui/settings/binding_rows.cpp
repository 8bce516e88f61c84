#include "game/ui/settings/binding_rows.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "engine/core/text.hpp"
#include "game/settings/action_table.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/controls/wheel.hpp"

namespace myriad::ui {
namespace {

using settings::ActionFacts;
using settings::Bindings;

struct Group {
  Action first;
  const char* title;
};

constexpr auto groups = std::to_array<Group>({
    {Action::aim_left, "Flying"},
    {Action::guns, "Fighting"},
    {Action::power_engines, "Orders"},
    {Action::look_back, "Views and more"},
    {Action::up, "Menus"},
    {Action::drag, "Free camera"},
    {Action::take_controls, "Tactical view and rewind"},
    {Action::show_shapes, "Model viewer"},
});

Row heading_of(const Group& group) {
  return {group.title, Cells{{{"Key or mouse"}, {"Second key"}, {"Gamepad"}, {"Joystick"}}}};
}

std::string fixed_help(Action action, const input::KeyLabels* key_labels) {
  std::vector<std::string> names;
  for (const auto& fixed : settings::fixed_bindings()) {
    if (fixed.action == action) names.push_back(control_label(fixed.control, key_labels));
  }
  return names.empty() ? "" : std::format("Whatever you bind, this is also on {}. ", join_strings(names, " and "));
}

Row row_of(const ActionFacts& facts, const Bindings& bindings, const input::KeyLabels* key_labels,
           const std::function<void(BindingSlot)>& choose) {
  Cells cells{.choose = [choose, action = facts.action](std::size_t slot) { choose({action, slot}); }};
  std::string help;
  for (const auto& control : bindings.of(facts.action)) {
    Cell& cell = cells.cells.emplace_back();
    if (!control) continue;
    cell.text = control_label(*control, key_labels);
    std::vector<std::string_view> others;
    for (const Action other : bindings.conflicts(facts.action, *control)) others.push_back(facts_of(other).label);
    if (others.empty()) continue;
    help += std::format("Conflict: {} is also bound to {}. ", cell.text, join_strings(others, ", "));
    cell = {"! " + cell.text, colour::danger};
  }
  help += fixed_help(facts.action, key_labels);
  if (is_on_wheel(facts.action)) help += "A gamepad also finds this on the wheel of orders. ";
  if (facts.action <= Action::aim_down) help += "Moving the mouse always aims. ";
  if (opposite_of(facts.action)) {
    help += std::format("A stick or an axis gives its other half to {}.", facts_of(*opposite_of(facts.action)).label);
  }
  return {std::string(facts.label), std::move(cells), std::move(help)};
}

}  // namespace

std::vector<Row> binding_rows(const Bindings& bindings, const input::KeyLabels* key_labels,
                              const std::function<void(BindingSlot)>& choose) {
  std::vector<Row> rows;
  for (const ActionFacts& facts : settings::action_table()) {
    const auto* group = std::ranges::find(groups, facts.action, &Group::first);
    if (group != groups.end()) rows.push_back(heading_of(*group));
    rows.push_back(row_of(facts, bindings, key_labels, choose));
  }
  return rows;
}

std::optional<Action> action_in_row(std::size_t row) {
  for (const ActionFacts& facts : settings::action_table()) {
    const auto headings = std::ranges::upper_bound(groups, facts.action, {}, &Group::first) - groups.begin();
    if (static_cast<std::size_t>(facts.action) + headings == row) return facts.action;
  }
  return std::nullopt;
}

std::string conflict_summary(const Bindings& bindings) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string_view> labels;
  for (const ActionFacts& facts : settings::action_table()) {
    const auto clashes = [&](const auto& control) {
      return control && !bindings.conflicts(facts.action, *control).empty();
    };
    if (std::ranges::any_of(bindings.of(facts.action), clashes)) labels.push_back(facts.label);
  }
  if (labels.empty()) return {};
  const std::size_t unnamed = labels.size() - std::min(labels.size(), most_named);
  labels.resize(labels.size() - unnamed);
  return std::format("In conflict: {}{}", join_strings(labels, ", "),
                     unnamed > 0 ? std::format(" and {} more", unnamed) : "");
}

}  // namespace myriad::ui
