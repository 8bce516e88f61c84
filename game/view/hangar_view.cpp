#include "game/view/hangar_view.hpp"

#include <algorithm>
#include <cmath>

#include "engine/collision/bounds.hpp"
#include "engine/render/renderer.hpp"
#include "game/view/look/model_look.hpp"
#include "game/view/orbit.hpp"
#include "game/view/scene/drives.hpp"

namespace myriad::view {
namespace {

constexpr float field_of_view_degrees = 32;
/// The camera stays here, where the sun is over its shoulder, and the model turns.
constexpr float camera_yaw_degrees = -38;
/// Anything smaller is enlarged, to keep it well clear of the near plane.
constexpr float least_radius = 5;
constexpr glm::vec3 hull_colour{0.1F, 1.2F, 0.35F};
constexpr glm::vec3 hardpoint_colour{3, 0.2F, 1.2F};
constexpr float scenic_degrees = 46;
/// In the model's radii, and in the camera's frame.
constexpr glm::vec3 lamp_place{-2.5F, 3.5F, 3};
constexpr float lamp_range = 30;
constexpr glm::vec3 lamp_colour{0.9F, 0.9F, 1};
constexpr float plume_brightness = 3;
constexpr float plume_power = 0.5F;

struct Sphere {
  glm::vec3 centre{0};
  float radius = 0;
};

/// A foreign model need not be centred on its origin.
Sphere sphere_round(const model::Model& model) {
  collision::Bounds bounds;
  for (const model::Part& part : model.parts) {
    for (const model::Vertex& vertex : part.intact.front().vertices)
      bounds = merged(bounds, {vertex.position, vertex.position});
  }
  Sphere sphere{(bounds.low + bounds.high) / 2.0F};
  for (const model::Part& part : model.parts) {
    for (const model::Vertex& vertex : part.intact.front().vertices) {
      sphere.radius = std::max(sphere.radius, glm::distance(vertex.position, sphere.centre));
    }
  }
  return sphere;
}

/// The colour of the model's own light nearest to a nozzle.
glm::vec3 drive_colour(const model::Model& model, const ModelLook& look) {
  glm::vec3 sum{0};
  for (const model::Hardpoint& drive : look.drives) {
    for (const model::Vertex& vertex : model.parts[drive.part].intact.front().vertices) {
      const glm::vec3 root{vertex.emission};
      if (glm::distance(vertex.position, drive.pose.position) < 2 * drive.radius) sum += root * root;
    }
  }
  return plume_brightness * direction_or(sum * sum, glm::vec3{0});
}

/// Has the planet low on the right.
glm::quat gaze_beside(const glm::vec3& planet) {
  constexpr float steepest_degrees = 60;
  const float pitch = std::clamp(-glm::degrees(std::asin(planet.y)), -steepest_degrees, steepest_degrees);
  return pose_of({{}, 1, glm::degrees(std::atan2(-planet.x, -planet.z)) + 27, pitch - 17}).orientation;
}

}  // namespace

struct HangarView::Parts {
  Parts(const render::Sky& sky, render::Quality quality)
      : planet(sky.planet.direction), renderer(sky, render::preset_of(quality)) {}

  void add_wire(const render::MeshInstance& instance, const glm::vec3& from, const glm::vec3& to,
                const glm::vec3& colour) {
    const glm::mat3 placing = glm::mat3_cast(instance.orientation) * instance.scale;
    scene.wires.push_back(
        render::wire_between(instance.position + placing * from, instance.position + placing * to, colour));
  }

  void add_hulls(const render::MeshInstance& instance) {
    for (const model::Part& part : model.parts) {
      for (const model::ConvexHull& hull : part.hulls) {
        for (std::size_t corner = 0; corner < hull.triangles.size(); ++corner) {
          const std::uint32_t from = hull.triangles[corner];
          const std::uint32_t to = hull.triangles[corner - corner % 3 + (corner + 1) % 3];
          // The neighbouring triangle has the same edge the other way round.
          if (from > to) continue;
          add_wire(instance, hull.vertices[from], hull.vertices[to], hull_colour);
          scene.wires.back().opacity = 0.5F;
        }
      }
    }
  }

  /// A cross with one long arm, along the hardpoint's -Z.
  void add_hardpoints(const render::MeshInstance& instance) {
    for (const model::Hardpoint& hardpoint : model.hardpoints) {
      for (const glm::vec3& arm : {glm::vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, -5}}) {
        add_wire(instance, hardpoint.pose.position, to_world(hardpoint.pose, arm * (sphere.radius / 60)),
                 hardpoint_colour);
        scene.wires.back().on_top = 1;
      }
    }
  }

  model::Model model;
  ModelLook look;
  Sphere sphere;
  glm::vec3 plume_colour{0};
  glm::vec3 planet;
  render::Renderer renderer;
  render::Scene scene;
};

HangarView::HangarView(const render::Sky& sky, render::Quality quality)
    : parts_(std::make_unique<Parts>(sky, quality)) {}

HangarView::~HangarView() = default;

void HangarView::show(model::Model model, bool stone) {
  Parts& parts = *parts_;
  render::MeshLibrary meshes;
  parts.model = std::move(model);
  parts.look = add_model(parts.model, stone ? render::Finish::stone : finish_by_size(parts.model), meshes);
  parts.sphere = sphere_round(parts.model);
  parts.plume_colour = drive_colour(parts.model, parts.look);
  parts.renderer.upload(meshes);
}

render::Camera HangarView::draw(const HangarRequest& request) {
  Parts& parts = *parts_;
  render::Scene& scene = parts.scene;
  const float radius = std::max(parts.sphere.radius, least_radius);
  const glm::vec2 slope =
      render::tan_half_angle(request.scenic ? scenic_degrees : field_of_view_degrees, request.viewport.aspect());
  const float distance = radius / (std::min(1.25F * slope.y, 0.95F * slope.x) * request.zoom);
  const glm::quat studio = pose_of({{}, distance, camera_yaw_degrees, request.pitch_degrees}).orientation;
  const glm::quat gaze = request.scenic ? gaze_beside(parts.planet) : studio;
  const glm::vec3 to_model{(2.F * request.centre - 1.F) * glm::vec2{slope.x, -slope.y}, -1};
  clear(scene);
  scene.camera = {{gaze * to_model * -distance, gaze}, slope};
  scene.shadow_focus = {distance, 1.15F * radius};
  scene.haze_distance = 200 * radius;
  if (request.sky_only) {
    parts.renderer.draw(scene, request.viewport);
    return scene.camera;
  }
  if (request.scenic)
    scene.lights.push_back(
        {.position = gaze * lamp_place * radius, .range = lamp_range * radius, .colour = lamp_colour});

  // The model turns with the camera, so that it is seen the same way wherever it stands.
  const glm::quat turn = gaze * glm::quatLookAt(glm::normalize(to_model), {0, 1, 0}) * glm::conjugate(studio);
  render::MeshInstance instance{
      .scale = radius / parts.sphere.radius,
      .orientation = turn * glm::angleAxis(glm::radians(camera_yaw_degrees - request.yaw_degrees), glm::vec3{0, 1, 0}),
      .scorch = request.wrecked ? 0.4F : 0,
      .embers = 1};
  instance.position = instance.orientation * parts.sphere.centre * -instance.scale;
  const auto level = std::min(static_cast<std::size_t>(request.level_of_detail), model::level_count - 1);
  for (const PartLook& part : parts.look.parts) {
    if (!request.wrecked) scene.meshes.push_back({part.intact[level], instance});
    if (request.wrecked && part.wrecked) scene.meshes.push_back({(*part.wrecked)[level], instance});
  }
  scene.casters = scene.meshes;
  if (!request.wrecked) add_plumes(parts.look, instance, parts.plume_colour, plume_power, 0, scene);
  if (request.collision_shapes) parts.add_hulls(instance);
  if (request.hardpoints) parts.add_hardpoints(instance);
  parts.renderer.draw(scene, request.viewport);
  return scene.camera;
}

}  // namespace myriad::view
