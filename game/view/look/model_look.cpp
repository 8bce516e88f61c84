#include "game/view/look/model_look.hpp"

#include <algorithm>
#include <ranges>

#include "engine/core/random.hpp"
#include "engine/model/import.hpp"
#include "engine/model/placement.hpp"

namespace myriad::view {
namespace {

constexpr float least_plated_radius = 30;
constexpr std::size_t hot_spot_count = 12;

glm::vec3 linear(const glm::u8vec3& stored) {
  const glm::vec3 root = glm::vec3{stored} / 255.0F;
  return root * root;
}

glm::vec3 mean_colour(const model::Mesh& mesh) {
  glm::vec3 sum{0};
  for (const model::Vertex& vertex : mesh.vertices) sum += linear(vertex.colour);
  return sum / static_cast<float>(std::max<std::size_t>(mesh.vertices.size(), 1));
}

/// Each is the reddest of a handful of vertices, so that they are spread out yet favour what glows.
std::vector<glm::vec3> find_hot_spots(const model::Mesh& mesh) {
  constexpr int handful = 24;
  Random random(mesh.vertices.size());
  const auto any_vertex = [&] {
    return &mesh.vertices[random.below(static_cast<std::uint32_t>(mesh.vertices.size()))];
  };
  std::vector<glm::vec3> spots(hot_spot_count);
  for (glm::vec3& spot : spots) {
    const model::Vertex* best = any_vertex();
    for (int draw = 1; draw < handful; ++draw) {
      if (const model::Vertex* other = any_vertex(); other->emission.r > best->emission.r) best = other;
    }
    spot = best->position;
  }
  return spots;
}

}  // namespace

model::Model load_ship_model(const content::ShipType& type) {
  model::Model model = placed(model::load_model(type.model), *type.placement);
  // A section stays solid as a wreck, so it must not vanish.
  for (const content::Fragment& fragment : type.fragments) {
    model::Part& section = model.parts.at(fragment.section);
    if (section.wrecked.front().indices.empty()) section.wrecked = section.intact;
  }
  return model;
}

ModelLook add_model(const model::Model& model, render::Finish finish, render::MeshLibrary& library) {
  ModelLook look{.parts = std::vector<PartLook>(model.parts.size()),
                 .radius = model.radius,
                 .colour = mean_colour(model.parts.front().intact.back()),
                 .drives = model::hardpoints_of(model, "drive"),
                 .wing_tips = model::hardpoints_of(model, "trail")};
  for (std::size_t level = 0; level < model::level_count; ++level) {
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
      look.parts[part].intact[level] = library.add(model.parts[part].intact[level], finish);
    }
    look.whole[level] = library.join(look.parts.front().intact[level], look.parts.back().intact[level]);
  }
  for (const auto& [index, part] : std::views::enumerate(model.parts)) {
    PartLook& part_look = look.parts[index];
    part_look.centre = part.centre;
    part_look.radius = part.radius;
    if (part.wrecked.front().vertices.empty()) continue;
    std::ranges::transform(part.wrecked, part_look.wrecked.emplace().begin(),
                           [&](const model::Mesh& mesh) { return library.add(mesh, finish); });
    part_look.hot_spots = find_hot_spots(part.wrecked.front());
  }
  for (const model::Hardpoint& drive : look.drives) {
    look.tail += drive.pose.position / static_cast<float>(look.drives.size());
  }
  for (const model::Hardpoint& eye : model::hardpoints_of(model, "cockpit")) look.cockpit = eye.pose.position;
  return look;
}

render::Finish finish_by_size(const model::Model& model) {
  return model.radius > least_plated_radius ? render::Finish::plated : render::Finish::plain;
}

model::Mesh shard_mesh() {
  constexpr std::array<glm::vec3, 4> corners{{{-0.5F, 0, 0.7F}, {0.6F, 0.05F, 0.3F}, {0.1F, 0, -1}, {0, 0.25F, 0.3F}}};
  constexpr std::array<std::array<std::size_t, 3>, 4> faces{{{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {2, 0, 3}}};
  model::Mesh mesh;
  for (const auto& face : faces) {
    const glm::vec3 normal =
        glm::normalize(glm::cross(corners[face[1]] - corners[face[0]], corners[face[2]] - corners[face[0]]));
    for (const std::size_t corner : face) {
      mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
      mesh.vertices.push_back({.position = corners[corner],
                               .normal = normal,
                               .colour = {80, 78, 80},
                               .openness = 255,
                               .emission = corner == 0 ? glm::u8vec3{170, 70, 22} : glm::u8vec3{0},
                               .metalness = 150,
                               .roughness = 110});
    }
  }
  return mesh;
}

}  // namespace myriad::view
