#include "game/sound/traffic.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/audio/levels.hpp"

namespace myriad::sound {
namespace {

constexpr std::size_t ships_scanned = 2048;
constexpr std::size_t ships_watched = 48;
constexpr std::size_t ships_played = 8;
constexpr std::size_t missiles_played = 2;

/// By ShipClass.
constexpr std::array engines{Cue::light_ship, Cue::medium_ship, Cue::heavy_ship, Cue::frigate, Cue::carrier};

Cue engine_of(const Scene& scene, const match::ShipView& ship) {
  return engines[std::to_underlying(scene.class_of(ship.type))];
}

}  // namespace

void Traffic::play(const Scene& scene, CuePlayer& player) {
  play_ships(scene, player);
  play_missiles(scene, player);
}

void Traffic::play_ships(const Scene& scene, CuePlayer& player) {
  const std::vector<match::ShipView>& ships = scene.snapshot.ships;
  const auto consider = [&](std::size_t row) {
    const match::ShipView& ship = ships[row];
    if (ship.gone || scene.is_own(ship.seat)) return;
    heard_.push_back({player.gain_from(engine_of(scene, ship), ship.pose.position), static_cast<std::uint32_t>(row)});
  };

  const std::size_t first = next_row_ < ships.size() ? next_row_ : 0;
  next_row_ = std::min(ships.size(), first + ships_scanned);
  heard_.clear();
  for (std::size_t row = first; row < next_row_; ++row) consider(row);
  for (const sim::ShipId id : watched_) {
    const auto row = scene.snapshot.ship_rows.find(id);
    if (row && (*row < first || *row >= next_row_)) consider(*row);
  }

  keep_loudest(ships_watched);
  watched_.clear();
  for (const Heard& each : heard_) watched_.push_back(ships[each.row].id);

  keep_loudest(ships_played);
  for (const Heard& each : heard_) {
    const match::ShipView& ship = ships[each.row];
    const Cue engine = engine_of(scene, ship);
    player.sustain(engine, passing(scene, engine, {ship.pose.position, ship.velocity}, player.listener()),
                   ship.id.bits);
  }
}

void Traffic::play_missiles(const Scene& scene, CuePlayer& player) {
  const std::vector<match::MissileView>& missiles = scene.snapshot.missiles;
  heard_.clear();
  for (std::uint32_t row = 0; row < missiles.size(); ++row) {
    if (!missiles[row].gone) heard_.push_back({player.gain_from(Cue::rocket, missiles[row].position), row});
  }
  keep_loudest(missiles_played);
  for (const Heard& each : heard_) {
    const match::MissileView& missile = missiles[each.row];
    player.sustain(Cue::rocket, passing(scene, Cue::rocket, {missile.position, missile.velocity}, player.listener()),
                   missile.id.bits);
  }
}

Shading Traffic::passing(const Scene& scene, Cue cue, const Place& place, const audio::Listener& listener) const {
  const glm::vec3 position = match::blended(place.position, place.velocity, scene.snapshot.blend);
  const float nearness = audio::attenuation(length_squared(position - listener.pose.position),
                                            mix_.traffic.fading_reaches * mix_.cues[cue].reach);
  const float rush = std::min(1.0F, glm::distance(place.velocity, listener.velocity) / mix_.traffic.rush_speed);
  return {.place = Place{position, place.velocity},
          .gain = nearness * std::lerp(mix_.traffic.formation_gain, 1.0F, rush)};
}

void Traffic::keep_loudest(std::size_t count) {
  if (heard_.size() <= count) return;
  std::ranges::partial_sort(heard_, heard_.begin() + static_cast<std::ptrdiff_t>(count), std::greater{}, &Heard::gain);
  heard_.resize(count);
}

}  // namespace myriad::sound
