#include "game/view/scene/composer.hpp"

#include <utility>

#include "engine/core/timing.hpp"
#include "engine/render/renderer.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/stage.hpp"
#include "game/view/scene/beacons.hpp"
#include "game/view/scene/debug_layers.hpp"
#include "game/view/scene/dust.hpp"
#include "game/view/scene/rocks.hpp"
#include "game/view/scene/ships.hpp"
#include "game/view/scene/weapons.hpp"

namespace myriad::view {
namespace {

/// A longer step between snapshots is a seek, not play.
constexpr sim::Tick longest_step = content::ticks_per_second;
constexpr glm::vec3 missile_trail_colour{0.3F, 0.25F, 0.2F};
constexpr float missile_trail_half_width = 0.7F;
constexpr float wing_trail_half_width = 0.055F;
constexpr float missile_budget_share = 0.15F;
/// Haze is for the depth of a battle, and thins when the whole of it is seen from afar.
constexpr float haze_growth = 2.5F;

constexpr float map_sky_brightness = 0.25F;
/// More glints than this add up to a white haze, over which a map's signs cannot be read.
constexpr float map_glints = 8'000;

void dim_crowd(std::span<render::Glint> glints, float map_share) {
  if (map_share == 0 || static_cast<float>(glints.size()) <= map_glints) return;
  const float brightness = glm::mix(1.F, map_glints / static_cast<float>(glints.size()), map_share);
  for (render::Glint& glint : glints) glint.colour *= brightness;
}

}  // namespace

Composer::Composer(const match::Snapshot& first, render::Quality quality, render::MeshLibrary& library)
    : preset_(render::preset_of(quality)),
      budget_(budget_of(quality)),
      looks_(load_looks(first.content->layers)),
      cast_(*first.content, *first.mission, looks_, library),
      memory_(fresh_memory()) {}

void Composer::observe(const match::Snapshot& snapshot) {
  if (serial_ == snapshot.serial && tick_ == snapshot.tick) return;
  const Stopwatch stopwatch;
  if (snapshot.tick < tick_ || snapshot.tick > tick_ + longest_step) {
    memory_ = fresh_memory();
    tick_ = snapshot.tick;
  }
  memory_.director.observe(snapshot);
  memory_.effects.observe(snapshot, tick_, memory_.director.eye(snapshot));
  if (snapshot.tick != tick_) extend_trails(snapshot);
  serial_ = snapshot.serial;
  tick_ = snapshot.tick;
  observe_ms_ += stopwatch.elapsed_ms();
}

void Composer::extend_trails(const match::Snapshot& snapshot) {
  for (const match::ShipView& ship : snapshot.ships) {
    if (ship.gone || ship.capital != match::not_capital) continue;
    if (ship.seat != sim::no_seat) {
      extend_wing_trails(ship, snapshot.tick);
      continue;
    }
    const ShipLook& look = cast_.ship(ship.type);
    memory_.ship_trails.extend(snapshot.tick,
                               {ship.id.slot(), ship.id.bits, to_world(ship.pose, look.model->tail), ship.velocity,
                                look.livery->drive * looks_.trail_brightness, looks_.trail_width * look.model->radius});
  }
  for (const match::MissileView& missile : snapshot.missiles) {
    memory_.missile_trails.extend(snapshot.tick, {missile.id.slot(), missile.id.bits, missile.position,
                                                  missile.velocity, missile_trail_colour, missile_trail_half_width});
  }
}

/// A seat's ship trails two threads from its wings, since a ribbon from its drives would cross the reticle in a turn.
void Composer::extend_wing_trails(const match::ShipView& ship, sim::Tick tick) {
  const ShipLook& look = cast_.ship(ship.type);
  for (std::uint32_t wing = 0; wing < std::min<std::size_t>(look.model->wing_tips.size(), 2); ++wing) {
    memory_.wing_trails.extend(
        tick, {2U * ship.seat + wing, ship.id.bits, to_world(ship.pose, look.model->wing_tips[wing].pose.position),
               ship.velocity, (look.livery->drive + 0.2F) * looks_.trail_brightness, wing_trail_half_width});
  }
}

const render::Scene& Composer::compose(const match::Snapshot& snapshot, const ViewRequest& request,
                                       ViewStatistics& statistics) {
  const Stopwatch stopwatch;
  clear(scene_);
  scene_.camera = memory_.director.frame(snapshot, request, cast_);
  const glm::vec3 eye = scene_.camera.pose.position;
  scene_.haze_distance = (snapshot.stage->setup.rocks > 0 ? looks_.belt_haze_distance : looks_.haze_distance) +
                         haze_growth * glm::distance(eye, snapshot.huds[request.seat].pose.position);
  scene_.sky_brightness = glm::mix(1.F, map_sky_brightness, request.map_share);
  const Lens lens(scene_.camera, render::drawn_size(request.viewport, preset_).y);
  const Frame frame{snapshot, looks_, cast_, budget_, preset_, lens, scene_, request.flashes};

  const Sight sight{scene_.camera, rock_range(*snapshot.stage, looks_, eye)};
  collect(snapshot, sight, request.culling, statistics);
  statistics.movers_in_view = list_.movers.size();
  statistics.rocks_in_view = add_rocks(frame, list_.rocks, sight.rock_range);
  if (preset_.shadow_cascades > 0) add_rock_shadows(frame, spare_list_.rocks);
  add_movers(frame);
  thin_glints();
  dim_crowd(scene_.glints, request.map_share);
  memory_.ship_trails.add_to(frame, 1 - missile_budget_share);
  memory_.missile_trails.add_to(frame, missile_budget_share);
  memory_.wing_trails.add_to(frame, 1);
  add_gunfire(frame, bolt_thinning_);
  memory_.effects.add_to(frame);
  add_beacons(frame, snapshot.huds[request.seat].mission);
  if (request.speed_effects) add_dust(frame);
  add_debug_layers(frame, request.debug, request.seat, list_.movers);
  sort_for_drawing(scene_);

  statistics.sprites = sprite_count(scene_);
  const double comparing_ms = request.culling.scan ? statistics.hash_ms : statistics.scan_ms;
  statistics.view_ms = std::exchange(observe_ms_, 0) + stopwatch.elapsed_ms() - comparing_ms;
  return scene_;
}

void Composer::collect(const match::Snapshot& snapshot, const Sight& sight, const Culling& culling,
                       ViewStatistics& statistics) {
  const auto timed = [&](const auto& way, bool chosen) {
    if (!chosen && !culling.compare) return 0.0;
    const Stopwatch stopwatch;
    way(sight, *snapshot.movers, *snapshot.stage, chosen ? list_ : spare_list_);
    return stopwatch.elapsed_ms();
  };
  statistics.hash_ms = timed(collect_from_hash, !culling.scan);
  statistics.scan_ms = timed(collect_by_scan, culling.scan);
}

void Composer::thin_glints() {
  const float share = glint_thinning_.share();
  if (share < 1) std::erase_if(scene_.glints, [&](const render::Glint& glint) { return glint.lot > share; });
  glint_thinning_.adapt(static_cast<float>(scene_.glints.size()) / static_cast<float>(budget_.glints));
}

void Composer::add_movers(const Frame& frame) {
  const match::Snapshot& snapshot = frame.snapshot;
  const sim::Movers& movers = *snapshot.movers;
  const float seconds = seconds_of(snapshot);
  for (const collision::BodyId id : list_.movers) {
    if (id < movers.first_wreck) {
      const match::ShipView& ship = snapshot.ships[id];
      if (ship.gone || ship.capital != match::not_capital) continue;
      const auto add = ship.id == memory_.director.boarded() ? add_cockpit : add_small_ship;
      add(frame, ship, frame.flashes ? memory_.effects.flash_on(ship.id, seconds) : glm::vec3{0});
    } else if (id >= movers.first_missile) {
      const match::MissileView& missile = snapshot.missiles[id - movers.first_missile];
      if (!missile.gone) add_missile(frame, missile);
    }
  }
  const auto in_view = [&](std::size_t id) { return std::ranges::binary_search(list_.movers, id); };
  for (const match::CapitalView& capital : snapshot.capitals) {
    if (!snapshot.ships[capital.row].gone) add_capital(frame, capital, in_view(capital.row));
  }
  for (std::size_t index = 0; index < snapshot.wrecks.size(); ++index) {
    add_wreck(frame, snapshot.wrecks[index], in_view(movers.first_wreck + index));
  }
}

}  // namespace myriad::view
