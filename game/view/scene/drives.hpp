#pragma once

#include "engine/render/scene.hpp"
#include "game/view/look/model_look.hpp"

namespace myriad::view {

/// A plume and a glare for each of a model's nozzles. `power` is about 0.5 when cruising and above 1 when boosting.
void add_plumes(const ModelLook& model, const render::MeshInstance& instance, const glm::vec3& colour, float power,
                float seconds, render::Scene& scene);

}  // namespace myriad::view
