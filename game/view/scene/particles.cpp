#include "game/view/scene/particles.hpp"

#include <cmath>
#include <ranges>

#include "engine/core/random.hpp"

namespace myriad::view {
namespace {

/// No particle strays farther from its effect, in the effect's sizes.
constexpr float farthest_reach = 16;
/// A layer has all its particles at this many times the size at which it first shows.
constexpr float full_detail_ratio = 6;

/// Seen from farther than this allows, a great battle would be one smear of flashes.
constexpr float most_far_growth = 3;

struct Particle {
  /// From 0 to 1 over its life.
  float progress;
  glm::vec3 position;
  /// From where it began to where it will come to rest.
  glm::vec3 flight;
  float radius;
  /// Below 1 while it is being thinned out.
  float weight;
  float variety;
};

/// Fast at first and then slower, as anything thrown out by a blast.
float eased(float progress) { return 1 - (1 - progress) * (1 - progress) * (1 - progress); }

/// How much of a layer's light is left when flashes are off. What is left swells, and is never brighter than white.
float calm_share(LayerShape shape, float progress, const glm::vec3& colour) {
  if (shape == LayerShape::light || shape == LayerShape::flare) return 0;
  if (shape == LayerShape::puff || shape == LayerShape::shard || shape == LayerShape::spark) return 1;
  return std::min(4 * progress, 1.0F) / std::max({colour.r, colour.g, colour.b, 1.0F});
}

void add_particle(const Frame& frame, const Effect& effect, const Layer& layer, const Particle& particle) {
  render::Scene& scene = frame.scene;
  const float left = 1 - particle.progress;
  const float fade = std::pow(left, layer.fade);
  const glm::vec3 colour = (layer.tinted ? layer.colour * effect.tint : layer.colour);
  const float glare = frame.flashes ? 1 : calm_share(layer.shape, particle.progress, colour);
  if (glare == 0) return;
  const glm::vec3 light = colour * (fade * particle.weight * glare);
  const glm::vec3 position = particle.position;
  const float radius = particle.radius;
  const float length = layer.length * effect.size;
  switch (layer.shape) {
    case LayerShape::glow:
      scene.glows.push_back(render::round_glow(position, radius, light));
      break;
    case LayerShape::halo:
      scene.far_glows.push_back(render::round_glow(position, radius, light));
      break;
    case LayerShape::flare:
      for (const float side : {-length, length}) {
        const glm::vec3 across = right_of(scene.camera.pose.orientation) * side;
        scene.glows.push_back({position, radius, position + across, 0.3F * radius, light, 0});
      }
      break;
    case LayerShape::spark: {
      const float behind = eased(particle.progress) - eased(std::max(particle.progress - layer.length, 0.0F));
      // Sparks redden as they cool.
      const glm::vec3 cooled = light * (layer.tinted ? glm::vec3{1} : glm::vec3{1, 0.3F + 0.7F * left, left});
      scene.glows.push_back({position, radius, position - particle.flight * behind, 0.5F * radius, cooled, 0.05F});
      break;
    }
    case LayerShape::streak:
      scene.glows.push_back({position, radius, position + effect.direction * (length * left), 0.4F * radius, light, 0});
      break;
    case LayerShape::puff:
      scene.puffs.push_back({.position = position,
                             .radius = radius,
                             .colour = colour,
                             .opacity = layer.opacity * particle.weight * std::min(particle.progress * 25, 1.0F) *
                                        glm::smoothstep(0.0F, 0.75F, left),
                             .heat = layer.heat * fade,
                             .variety = particle.variety,
                             .decay = particle.progress});
      break;
    case LayerShape::ring:
      scene.rings.push_back({position, radius, effect.direction, layer.length, light});
      break;
    case LayerShape::honeycomb:
      scene.rings.push_back({position, radius, effect.direction, 0.9F, light, length});
      break;
    case LayerShape::shard: {
      const glm::vec3 axis = direction_or(glm::cross(particle.flight, effect.direction), {0, 1, 0});
      scene.meshes.push_back(
          {frame.cast.shard(),
           {.position = position,
            .scale = radius * particle.weight * std::min(5 * left, 1.0F),
            .orientation = glm::angleAxis((particle.variety + 0.3F) * (5 + 14 * particle.progress), axis),
            .emission = fade}});
      break;
    }
    case LayerShape::light:
      scene.lights.push_back({position + effect.direction * length, radius, light});
      break;
  }
}

/// Where the subject's own motion has carried the effect by `age`: it slows to rest over `carry` seconds.
glm::vec3 carried(const Effect& effect, const Layer& layer, float age) {
  return effect.position + effect.velocity * (layer.carry * age / (layer.carry + age + 1e-6F));
}

/// A particle with several links is an arm: each link starts later and farther out than the one before, and smaller.
void add_arm(const Frame& frame, const Effect& effect, const Layer& layer, Random random, float weight, float scale,
             ParticleCost& cost) {
  const float age = seconds_of(frame.snapshot) - effect.start;
  const float spread = layer.count > 1 || layer.scatter > 0 ? 1.0F : 0.0F;
  const glm::vec3 origin = random.in_cube() * (layer.scatter * effect.size);
  const glm::vec3 heading = direction_or(glm::mix(random.direction(), effect.direction, layer.aim), effect.direction);
  const glm::vec3 flight = heading * (layer.travel * effect.size * (1 - 0.7F * spread * random.unit()));
  const bool linked = layer.links > 1;
  for (int link = 0; link < layer.links; ++link) {
    const float out = static_cast<float>(link + 1) / static_cast<float>(layer.links);
    const auto [delay, life, size, variety] = std::array{random.unit(), random.unit(), random.unit(), random.unit()};
    const float born = layer.start + layer.stagger * (linked ? out * out : delay);
    const float progress = (age - born) / (layer.life * (1 - 0.4F * spread * life));
    if (progress < 0 || progress >= 1) continue;
    const float grown = eased(progress);
    const float radius = effect.size * glm::mix(layer.radius.x, layer.radius.y, grown) * (1 - 0.45F * spread * size) *
                         (linked ? 1.2F - 0.85F * out : 1);
    const Particle particle{
        progress, carried(effect, layer, age) + origin + flight * (linked ? out + 0.1F * grown : grown),
        flight,   std::clamp(layer.far_pixels / scale, radius, most_far_growth * radius),
        weight,   variety};
    add_particle(frame, effect, layer, particle);
    ++cost.count;
    if (layer.shape == LayerShape::puff || layer.shape == LayerShape::glow || layer.shape == LayerShape::halo) {
      cost.area += std::min(4 * radius * scale * radius * scale, frame.lens.screen_area() / 2);
    }
  }
}

}  // namespace

void add_particles(const Frame& frame, const Effect& effect, float density, ParticleCost& cost) {
  const float age = seconds_of(frame.snapshot) - effect.start;
  const Recipe& recipe = frame.looks.recipe(effect.kind);
  if (age < 0 || !frame.lens.sees(effect.position, farthest_reach * effect.size + glm::length(effect.velocity) * age)) {
    return;
  }
  const float scale = frame.lens.pixels_per_metre(effect.position);
  const float pixels = effect.size * scale * density;
  for (const auto& [index, layer] : std::views::enumerate(recipe.layers)) {
    if (pixels <= layer.least_pixels || age < layer.start || age > layer.start + layer.stagger + layer.life) continue;
    // Particles come and go one at a time, and by fading, as the effect nears and the budget tightens.
    const float size = pixels / (layer.least_pixels + 1e-6F) - 1;
    const float others = static_cast<float>(layer.count - 1) * std::min(size / full_detail_ratio, 1.0F);
    const float count = std::min(2 * size, 1.0F) + others * std::sqrt(density);
    for (int arm = 0; static_cast<float>(arm) < count; ++arm) {
      const float weight = std::min(count - static_cast<float>(arm), 1.0F);
      add_arm(frame, effect, layer, Random(effect.seed, index, static_cast<std::uint64_t>(arm)), weight, scale, cost);
    }
  }
}

}  // namespace myriad::view
