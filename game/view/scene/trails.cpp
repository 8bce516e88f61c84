#include "game/view/scene/trails.hpp"

#include <cmath>

namespace myriad::view {
namespace {

constexpr float linger_seconds = 0.8F;
constexpr int most_segments = 48;
/// A curve's error on screen falls with the square of its segments, so their number follows the root of its size.
constexpr float segments_per_root_pixel = 0.95F;
/// Thinner than this, trails dwindle only by the root of their distance, so that a far battle still shows its currents.
constexpr float thin_half_pixels = 0.45F;
/// Trails longer than this on screen are more and more spared by thinning.
constexpr float favoured_pixels = 60;
/// The share of a trail that one straight streak stands for.
constexpr float streak_share = 0.7F;

float drawn_half_width(const Frame& frame, float half_width, const glm::vec3& head) {
  return std::max(half_width, std::sqrt(half_width * thin_half_pixels / frame.lens.pixels_per_metre(head)));
}

}  // namespace

void Trails::extend(sim::Tick tick, const Source& source) {
  if (source.slot >= tracks_.size()) {
    tracks_.resize(source.slot + 1);
    for (std::vector<glm::vec3>& row : samples_) row.resize(tracks_.size());
  }
  Track& track = tracks_[source.slot];
  if (track.source.owner != source.owner) track = {source, tick, tick};
  for (sim::Tick sample = track.last_tick / sample_ticks + 1; sample <= tick / sample_ticks; ++sample) {
    const float share =
        static_cast<float>(sample * sample_ticks - track.last_tick) / static_cast<float>(tick - track.last_tick);
    samples_[sample % sample_count][source.slot] = glm::mix(track.source.position, source.position, share);
  }
  track.source = source;
  track.last_tick = tick;
}

/// Beyond the samples that were taken, the path goes on straight.
glm::vec3 Trails::sample_of(const Track& track, std::int64_t index) const {
  const std::int64_t first = track.first_tick / sample_ticks + 1;
  const std::int64_t last = track.last_tick / sample_ticks;
  const auto ticks_later = [&](const glm::vec3& from, std::int64_t ticks) {
    return from + track.source.velocity * (static_cast<float>(ticks) * sim::tick_seconds);
  };
  if (index > last || first > last) return ticks_later(track.source.position, index * sample_ticks - track.last_tick);
  const std::int64_t taken = std::max(index, first);
  return ticks_later(samples_[taken % sample_count][track.source.slot], (index - taken) * sample_ticks);
}

/// On a Catmull-Rom curve through the samples.
glm::vec3 Trails::position_at(const Track& track, float seconds) const {
  const float place = seconds / content::to_seconds(sample_ticks);
  const auto index = static_cast<std::int64_t>(place);
  const float t = place - static_cast<float>(index);
  const glm::vec3 start = sample_of(track, index);
  const glm::vec3 step = sample_of(track, index + 1) - start;
  const glm::vec3 bend_in = start - sample_of(track, index - 1) - step;
  const glm::vec3 bend_out = sample_of(track, index + 2) - start - 2.0F * step;
  return start + t * step + 0.5F * t * (1 - t) * ((1 - t) * bend_in - t * bend_out);
}

void Trails::add_ribbon(const Frame& frame, const Track& track, const glm::vec3& head, float newest, float oldest,
                        int segments, const glm::vec3& colour) const {
  std::vector<render::RibbonPoint>& ribbon = frame.scene.ribbons;
  const std::size_t first = ribbon.size();
  const float half_width = drawn_half_width(frame, track.source.half_width, head);
  for (int point = 0; point <= segments; ++point) {
    // The points crowd towards the head, where the trail is brightest.
    const float even = static_cast<float>(point) / static_cast<float>(segments);
    const float along = even * (0.7F + 0.3F * even);
    ribbon.push_back({.position = point == 0 ? head : position_at(track, glm::mix(newest, oldest, along)),
                      .half_width = half_width * (0.7F + 0.8F * along),
                      .continues = point < segments ? 1.0F : 0.0F,
                      .colour = colour * ((1 - along) * (1 - along))});
  }
  for (std::size_t point = first; point < ribbon.size(); ++point) {
    ribbon[point].tangent =
        ribbon[std::min(point + 1, ribbon.size() - 1)].position - ribbon[point == first ? point : point - 1].position;
  }
}

void Trails::add_to(const Frame& frame, float budget_share) {
  const float now = seconds_of(frame.snapshot);
  const std::size_t points_before = frame.scene.ribbons.size();
  std::size_t drawn = 0;
  for (const Track& track : tracks_) {
    const Source& source = track.source;
    const float ended = content::to_seconds(track.last_tick);
    const float newest = std::min(now, ended);
    const float oldest = std::max(now - longest_seconds, content::to_seconds(track.first_tick));
    if (now - ended > linger_seconds || oldest >= newest) continue;
    const glm::vec3 head = source.position - source.velocity * (ended - newest);
    const float length = glm::length(source.velocity) * (newest - oldest);
    if (!frame.lens.sees(head, 1.3F * length)) continue;
    const float pixels = length * frame.lens.pixels_per_metre(head, 0.5F * length);
    const float lot = lot_of(source.slot);
    const float kept = std::min(
        (thinning_.share() * (1 + pixels * pixels / (favoured_pixels * favoured_pixels)) - lot) * 20 + 1, 1.0F);
    if (kept <= 0) continue;

    ++drawn;
    const glm::vec3 colour = source.colour * (kept * (1 - (now - newest) / linger_seconds));
    const auto segments = static_cast<int>(segments_per_root_pixel * smoothness_.share() * std::sqrt(pixels));
    if (segments > 2) {
      add_ribbon(frame, track, head, newest, oldest, std::min(segments, most_segments), colour);
    } else {
      const float radius = drawn_half_width(frame, source.half_width, head);
      const glm::vec3 tail = position_at(track, glm::mix(newest, oldest, streak_share));
      frame.scene.far_glows.push_back({head, radius, tail, radius, colour, 0.05F});
    }
  }
  thinning_.adapt(static_cast<float>(drawn) / (budget_share * static_cast<float>(frame.budget.trails)));
  smoothness_.adapt(static_cast<float>(frame.scene.ribbons.size() - points_before) /
                    (budget_share * static_cast<float>(frame.budget.trail_points)));
}

}  // namespace myriad::view
