#include "engine/render/passes/sky_pass.hpp"

#include <cmath>
#include <format>
#include <numeric>

#include "engine/core/random.hpp"
#include "engine/render/gl/vertices.hpp"

namespace myriad::render {
namespace {

constexpr int reflection_size = 64;
constexpr int plain_octaves = 6;
constexpr int rich_octaves = 8;
constexpr int star_count = 9000;
/// Room round the planet for its atmosphere, in planet radii.
constexpr float planet_margin = 1.16F;

/// In the order and the orientation of a cube map's faces.
const std::array<glm::mat3, 6> cube_faces{{
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
    {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
    {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
}};

struct Star {
  glm::vec3 direction;
  /// Both from 0 to 1.
  float brightness;
  glm::vec3 unused;
  float warmth;
};

/// Half of the stars crowd towards the dark lanes' plane, as a galaxy's do.
std::vector<Star> scatter_stars(const Nebula& nebula) {
  Random random(static_cast<std::uint64_t>(nebula.seed));
  std::vector<Star> stars(star_count);
  for (Star& star : stars) {
    glm::vec3 direction = random.direction();
    if (random.chance(0.5F)) direction -= 0.7F * glm::dot(direction, nebula.lane_axis) * nebula.lane_axis;
    star = {glm::normalize(direction), random.unit(), {}, random.unit()};
  }
  return stars;
}

GLenum panel_format(const Preset& preset) { return preset.hdr ? GL_RGBA16F : GL_RGBA8; }

void bake(const gl::Program& program, const gl::Target& target, const glm::mat3& frame, int layer = 0) {
  target.bind(layer);
  program.set("panel", frame);
  program.set("panel_size", glm::vec2(target.texture().shape().size));
  gl::draw_quad();
  // The driver bakes while the next shader compiles.
  glFlush();
}

glm::vec4 mean_of_target() {
  std::vector<glm::vec4> texels(std::size_t{reflection_size} * reflection_size);
  glReadPixels(0, 0, reflection_size, reflection_size, GL_RGBA, GL_FLOAT, texels.data());
  return std::accumulate(texels.begin(), texels.end(), glm::vec4{0}) / static_cast<float>(texels.size());
}

void use_for_baking(const gl::Program& program, const Sky& sky, const Preset& preset) {
  program.use();
  program.set("octaves", preset.rich_surfaces ? rich_octaves : plain_octaves);
  program.set("seed", sky.nebula.seed);
  program.set("sun_direction", sky.sun.direction);
  program.set("sun_colour", sky.sun.colour);
}

/// The narrowest panel that holds the planet and its rings, turned so that the rings lie along its width.
glm::mat3 planet_frame(const Planet& planet) {
  const glm::vec3 across = direction_or(glm::cross(planet.direction, planet.axis), cube_faces[2][0]);
  const glm::vec3 up = glm::cross(across, planet.direction);
  const float radius = std::sin(planet.angle);
  const float width = radius * std::max(planet.rings * 1.02F, planet_margin);
  const float tilt = std::abs(glm::dot(planet.axis, planet.direction));
  const float ring_height = width * tilt / (1 - width * std::sqrt(std::max(1 - tilt * tilt, 0.0F)));
  return {across * std::tan(std::asin(width)), up * std::max(std::tan(planet.angle) * planet_margin, ring_height),
          planet.direction};
}

}  // namespace

SkyPass::SkyPass(const Sky& sky, const Preset& preset)
    : panel_program_("sky_panel.vert", "sky_panel.frag", preset),
      star_program_("star.vert", "star.frag", preset),
      star_blend_(gl::light_blend(preset)),
      reflection_({.size = glm::ivec2{reflection_size}, .format = panel_format(preset), .kind = GL_TEXTURE_CUBE_MAP}) {
  glBindVertexArray(vertex_array_);
  gl::upload<Star>(GL_ARRAY_BUFFER, stars_, scatter_stars(sky.nebula), GL_STATIC_DRAW);
  gl::point_vectors<Star>(0, 0, 0);
  gl::apply({});
  bake_nebula(sky, preset);
  bake_planet(sky, preset);
}

void SkyPass::bake_nebula(const Sky& sky, const Preset& preset) {
  const gl::Program program("screen.vert", "nebula.frag", preset);
  const Nebula& nebula = sky.nebula;
  use_for_baking(program, sky, preset);
  program.set("base_colour", nebula.base);
  program.set("dust_colour", nebula.dust);
  program.set("lane_axis", nebula.lane_axis);
  program.set("lane_width", nebula.lane_width);
  for (std::size_t index = 0; index < max_sky_glows; ++index) {
    const SkyGlow glow = index < nebula.glows.size() ? nebula.glows[index] : SkyGlow{};
    program.set(std::format("glows[{}].direction", index).c_str(), glow.direction);
    program.set(std::format("glows[{}].angle", index).c_str(), glow.angle);
    program.set(std::format("glows[{}].colour", index).c_str(), glow.colour);
  }

  program.set("for_lighting", 1);
  for (std::size_t face = 0; face < cube_faces.size(); ++face) {
    bake(program, reflection_, cube_faces[face], static_cast<int>(face));
    light_[face] = mean_of_target();
  }
  reflection_.texture().make_mipmaps();

  program.set("for_lighting", 0);
  for (const glm::mat3& face : cube_faces) {
    panels_.push_back({face, gl::Target({.size = glm::ivec2{preset.sky_size}, .format = panel_format(preset)})});
    bake(program, panels_.back().picture, face);
  }
}

void SkyPass::bake_planet(const Sky& sky, const Preset& preset) {
  const gl::Program program("screen.vert", "planet.frag", preset);
  const Planet& planet = sky.planet;
  use_for_baking(program, sky, preset);
  program.set("centre", planet.direction / std::sin(planet.angle));
  program.set("axis", planet.axis);
  program.set("low_colour", planet.colours[0]);
  program.set("middle_colour", planet.colours[1]);
  program.set("high_colour", planet.colours[2]);
  program.set("air_colour", planet.atmosphere);
  program.set("night_colour", sky.nebula.base);
  program.set("banding", planet.banding);
  program.set("ring_radius", planet.rings);

  // Twice as sharp as the nebula, because it has edges.
  const glm::mat3 frame = planet_frame(planet);
  const glm::vec2 extent = glm::min(glm::vec2{glm::length(frame[0]), glm::length(frame[1])}, 1.0F);
  const glm::ivec2 size{glm::ceil(extent * (2.0F * static_cast<float>(preset.sky_size)))};
  panels_.push_back({frame, gl::Target({.size = size, .format = panel_format(preset)})});
  bake(program, panels_.back().picture, frame);
}

void SkyPass::draw(Tally& tally) const {
  glBindVertexArray(vertex_array_);
  gl::apply({.depth = gl::Depth::test});
  for (const Panel& panel : std::span(panels_).first(cube_faces.size())) draw_panel(panel);

  gl::apply({.blend = star_blend_, .depth = gl::Depth::test});
  star_program_.use();
  glDrawArrays(GL_POINTS, 0, star_count);

  gl::apply({.blend = gl::Blend::over, .depth = gl::Depth::test});
  draw_panel(panels_.back());
  tally.draw_calls += panels_.size() + 1;
}

void SkyPass::draw_panel(const Panel& panel) const {
  panel_program_.use();
  panel_program_.set("panel", panel.frame);
  panel_program_.set("panel_size", glm::vec2(panel.picture.texture().shape().size));
  panel.picture.texture().bind(0);
  gl::draw_quad();
}

}  // namespace myriad::render
