#include "tools/shipyard/finish/bake.hpp"

#include <array>
#include <cmath>
#include <map>

#include "engine/core/parallel.hpp"
#include "tools/shipyard/geometry/noise.hpp"

namespace myriad::shipyard {
namespace {

constexpr int rays_per_sample = 28;
constexpr float golden_angle = 2.3999632F;
/// Rays start this share of the reach above the surface.
constexpr float clearance = 0.008F;
/// The shade of a wholly occluded corner.
constexpr float grime = 0.4F;
/// A corner inside another solid takes this share of the openness of its face's other corners.
constexpr float buried_openness = 0.6F;

struct Sample {
  glm::vec3 position;
  glm::vec3 normal;
  bool buried = false;
  float openness = 1;
  glm::vec3 lamplight{0};
};

void sample_sky(Sample& sample, const Bake& settings) {
  const glm::mat3 frame(pointing(sample.normal));
  int from_behind = 0;
  // Every sample casts the same cosine-weighted spiral, so that neighbours differ by their surroundings alone.
  for (int ray = 0; ray < rays_per_sample; ++ray) {
    const float share = (static_cast<float>(ray) + 0.5F) / rays_per_sample;
    const float angle = golden_angle * static_cast<float>(ray);
    const glm::vec3 local(std::sqrt(share) * glm::vec2(std::cos(angle), std::sin(angle)), std::sqrt(1 - share));
    const std::optional<Crossing> crossing = settings.tracer.first({sample.position, frame * local, settings.reach});
    if (!crossing) continue;
    const float distance = crossing->distance / settings.reach;
    sample.openness -= (1 - distance * distance) / rays_per_sample;
    from_behind += crossing->from_behind ? 1 : 0;
  }
  sample.buried = from_behind > rays_per_sample / 3;
}

void sample_lamps(Sample& sample, const Bake& settings) {
  for (const Lamp& lamp : settings.lamps) {
    const float distance = glm::distance(lamp.position, sample.position);
    const glm::vec3 direction = (lamp.position - sample.position) / distance;
    const float cosine = glm::dot(direction, sample.normal);
    if (distance >= lamp.range || cosine <= 0 || settings.tracer.first({sample.position, direction, distance}))
      continue;
    const float falloff = 1 - distance / lamp.range;
    sample.lamplight += lamp.colour * std::sqrt(cosine) * falloff * falloff;
  }
}

void apply(Face& face, std::span<const Sample* const> samples) {
  Sample fallback{.openness = 0};
  float exposed = 0;
  for (const Sample* sample : samples) {
    if (sample->buried) continue;
    fallback.openness += sample->openness;
    fallback.lamplight += sample->lamplight;
    ++exposed;
  }
  fallback.openness = buried_openness * (exposed > 0 ? fallback.openness / exposed : 1);
  fallback.lamplight /= std::max(exposed, 1.0F);
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const Sample& sample = samples[index]->buried ? fallback : *samples[index];
    Corner& corner = face.corners[index];
    corner.openness = std::max(sample.openness, 0.0F);
    corner.light += sample.lamplight * face.paint.colour * corner.shade;
    if (!glows(face.paint)) corner.shade *= glm::mix(grime, 1.0F, corner.openness);
  }
}

}  // namespace

void bake(Solid& solid, const Bake& settings) {
  std::map<std::array<float, 6>, Sample> shared;
  std::vector<Sample*> distinct;
  std::vector<const Sample*> by_corner;
  for (const Face& face : solid) {
    const glm::vec3 centre = centre_of(face);
    for (const Corner& corner : face.corners) {
      const glm::vec3 normal = corner.normal;
      const glm::vec3 at = glm::mix(corner.position, centre, settings.pull) + normal * settings.reach * clearance;
      const auto [entry, is_new] = shared.insert({{at.x, at.y, at.z, normal.x, normal.y, normal.z}, {at, normal}});
      if (is_new) distinct.push_back(&entry->second);
      by_corner.push_back(&entry->second);
    }
  }
  parallel_for(distinct.size(), [&](std::size_t index) {
    sample_sky(*distinct[index], settings);
    sample_lamps(*distinct[index], settings);
  });
  std::span<const Sample* const> remaining = by_corner;
  for (Face& face : solid) {
    apply(face, remaining.first(face.corners.size()));
    remaining = remaining.subspan(face.corners.size());
  }
}

void weather(Solid& solid, float plate) {
  for (Face& face : solid) {
    if (glows(face.paint)) continue;
    for (Corner& corner : face.corners) {
      const glm::vec3 at = corner.position / plate;
      const float streak = glm::smoothstep(0.05F, 0.7F, noise(at * glm::vec3(1.3F, 1.3F, 0.16F), 2));
      corner.shade *= (1 - 0.3F * streak) * (1 + 0.08F * noise(at / 5.0F));
    }
  }
}

}  // namespace myriad::shipyard
