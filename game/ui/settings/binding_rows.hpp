#pragma once

#include "game/ui/menu/row.hpp"
#include "game/ui/settings/listener.hpp"

namespace myriad::ui {

/// A row for each action, under headings, with a cell for each of its slots.
std::vector<Row> binding_rows(const settings::Bindings& bindings, const input::KeyLabels* key_labels,
                              const std::function<void(BindingSlot)>& choose);

/// Nothing for a heading, or past the end.
std::optional<Action> action_in_row(std::size_t row);

/// Names the actions that are in conflict. Empty if there are none.
std::string conflict_summary(const settings::Bindings& bindings);

}  // namespace myriad::ui
