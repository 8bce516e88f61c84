#pragma once

#include "game/app/options.hpp"
#include "game/match/snapshot.hpp"

namespace myriad::app {

/// Where --orbit's subject is. Nothing if it is gone, and the camera should stay where it was.
std::optional<glm::vec3> find_subject(FixedOrbit::Subject subject, const match::Snapshot& snapshot);

}  // namespace myriad::app
