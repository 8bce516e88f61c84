#pragma once

#include "engine/input/actions.hpp"
#include "game/settings/bindings.hpp"

namespace myriad::ui {

using settings::Action;
using settings::default_bindings;
using Actions = input::Actions<Action>;

}  // namespace myriad::ui
