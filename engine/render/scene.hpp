// One frame as plain lists, in world space and linear light: 1 is a white surface that faces the sun.
// The shaders read these structs as runs of vec4, so the order of their fields matters.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/render/camera.hpp"

namespace myriad::render {

/// Comes from a MeshLibrary.
using MeshId = std::uint32_t;

struct MeshInstance {
  glm::vec3 position{0};
  float scale = 1;
  glm::quat orientation = no_rotation;
  /// Light on the rim, as of a struck shield.
  glm::vec3 flash{0};
  /// Only for a mesh with the stone finish.
  float opacity = 1;
  /// Scales the mesh's own light.
  float emission = 1;
  /// Soot, from 0 to 1.
  float scorch = 0;
  /// Of the cracks in the soot, from 0 to 1.
  float embers = 0;
  /// Scales the mesh along its length.
  float stretch = 1;
};

struct MeshDraw {
  MeshId mesh = 0;
  MeshInstance instance;
};

/// A lump of stone a few pixels wide, drawn as one point.
struct Speck {
  glm::vec3 position{0};
  float radius = 0;
  glm::vec3 colour{0};
  float opacity = 1;
};

/// A point of light of a fixed size on screen: the cheapest thing to draw.
struct Glint {
  glm::vec3 position{0};
  /// In the pixels of a picture 720 high.
  float radius = 2;
  glm::vec3 colour{0};
  /// From 0 to 1, for whoever thins a crowd of them. It is not drawn.
  float lot = 0;
};

/// A soft capsule of light. It is never drawn thinner than a pixel, but dimmed instead.
struct Glow {
  glm::vec3 head{0};
  float head_radius = 0;
  glm::vec3 tail{0};
  float tail_radius = 0;
  glm::vec3 colour{0};
  /// As a share of the head's.
  float tail_brightness = 1;
};

inline Glow round_glow(const glm::vec3& centre, float radius, const glm::vec3& colour) {
  return {centre, radius, centre, radius, colour};
}

/// A ribbon of light that faces the camera joins each point to the next one in the list.
struct RibbonPoint {
  glm::vec3 position{0};
  float half_width = 0;
  glm::vec3 tangent{0};
  /// 0 ends the ribbon.
  float continues = 1;
  glm::vec3 colour{0};
  float unused = 0;
};

/// A billow of smoke, lit by the sun, that burns while it has heat.
struct Puff {
  glm::vec3 position{0};
  float radius = 0;
  glm::vec3 colour{0};
  float opacity = 1;
  /// From 0, cold, to 1, white.
  float heat = 0;
  /// From 0 to 1: picks the shape and its turn.
  float variety = 0;
  /// From 0 to 1: how far it has frayed.
  float decay = 0;
  float unused = 0;
};

/// A flat ring of light with a sharp front and a fading wake.
struct Ring {
  glm::vec3 centre{0};
  float radius = 0;
  glm::vec3 normal{0, 1, 0};
  /// As a share of the radius.
  float wake = 0.3F;
  glm::vec3 colour{0};
  /// The width of the honeycomb that it lights up, or 0 for none.
  float cell_size = 0;
};

struct Light {
  glm::vec3 position{0};
  float range = 0;
  glm::vec3 colour{0};
  float unused = 0;
};

/// A debug outline of a box. With two extents of 0 it is a line.
struct Wire {
  glm::vec3 centre{0};
  float unused = 0;
  glm::quat orientation = no_rotation;
  glm::vec3 half_extents{0};
  float opacity = 1;
  glm::vec3 colour{1};
  /// 1 shows it through whatever stands in front.
  float on_top = 0;
};

Wire wire_between(const glm::vec3& from, const glm::vec3& to, const glm::vec3& colour);

/// A sphere ahead of the camera that gets the sharpest shadows.
struct ShadowFocus {
  float distance = 20;
  float radius = 20;
};

struct Scene {
  Camera camera;
  ShadowFocus shadow_focus;
  /// The distance over which haze tints things with the sky's colour.
  float haze_distance = 30'000;
  /// Dims the backdrop, and not the light that it gives.
  float sky_brightness = 1;

  std::vector<MeshDraw> meshes;
  /// What casts the sun's shadows, in view or not.
  std::vector<MeshDraw> casters;
  std::vector<Speck> specks;
  std::vector<Glint> glints;
  std::vector<RibbonPoint> ribbons;
  /// Drawn behind all smoke, and in front of it.
  std::vector<Glow> far_glows;
  std::vector<Glow> glows;
  std::vector<Puff> puffs;
  std::vector<Ring> rings;
  std::vector<Light> lights;
  std::vector<Wire> wires;
};

/// Empties the lists and keeps their memory.
void clear(Scene& scene);

std::size_t sprite_count(const Scene& scene);

/// Sorts the puffs from back to front, and the lights from the one that matters most to the camera.
void sort_for_drawing(Scene& scene);

}  // namespace myriad::render
