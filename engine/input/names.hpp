#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/input/control.hpp"

namespace myriad::input {

/// What a layout types with each of the keys below Control::escape, in UTF-8. Empty where that is not known.
using KeyLabels = std::array<std::string, index_of(Control::escape)>;

/// Names the control alone, and the same in every layout and version, so files store it: "W", "Left Shift", "Pad RT",
/// "Joystick 2 axis 3-". Empty for a number that no key has.
std::string stored_name(Control control);
/// The reverse, in any case.
std::optional<Control> control_named(std::string_view name);

/// What the player sees on the device: "Z" for the W of a French keyboard, "RT", "J2 axis 3-".
std::string label_of(Control control, const KeyLabels* key_labels = nullptr);
/// For one direction of a stick, a hat, an axis or the wheel, the whole of it: "Left stick". Otherwise its label.
std::string whole_label_of(Control control, const KeyLabels* key_labels = nullptr);

}  // namespace myriad::input
