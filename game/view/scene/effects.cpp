#include "game/view/scene/effects.hpp"

#include <bit>
#include <functional>

#include "engine/core/random.hpp"

namespace myriad::view {
namespace {

/// Of a large screen, with room for the camera to come nearer while an effect lasts.
constexpr float generous_focal_pixels = 2000;
constexpr float flash_seconds = 0.22F;
constexpr glm::vec3 hull_flash{1.6F, 0.7F, 0.25F};
constexpr float hit_size = 2.5F;
constexpr float capital_hit_size = 7;
/// Smaller parts than this go up like a fighter.
constexpr float least_large_blast = 14;
/// Of the radius of a capital ship, and of its part, so that the fire does not hide what is burning.
constexpr float mortal_blast_share = 0.17F;
constexpr float part_blast_share = 0.65F;
constexpr float smoking_hull = 0.5F;
constexpr float smoke_range = 700;
constexpr float burning_seconds = 90;
constexpr sim::Tick exhaust_period = 1;
constexpr sim::Tick smoulder_period = 3;
constexpr sim::Tick blaze_period = 14;

/// Calls `emit` with each tick after `since` that is due, and the seconds from then to the snapshot.
template <class Emit>
void for_each_due(const match::Snapshot& snapshot, sim::Tick since, sim::Tick period, const Emit& emit) {
  for (sim::Tick tick = (since / period + 1) * period; tick <= snapshot.tick; tick += period) {
    emit(tick, content::to_seconds(snapshot.tick - tick));
  }
}

}  // namespace

void Effects::observe(const match::Snapshot& snapshot, sim::Tick since, const glm::vec3& eye) {
  eye_ = eye;
  const float now = content::to_seconds(snapshot.tick) - sim::tick_seconds;
  std::erase_if(effects_,
                [&](const Effect& effect) { return now - effect.start > looks_->recipe(effect.kind).seconds; });
  for (const sim::Event& event : snapshot.events) observe(snapshot, event);
  observe_smoke(snapshot, since);
  observe_flames(snapshot, since);

  if (effects_.size() <= budget_->effects) return;
  // Making room for a while spares most frames the selection.
  const auto kept = effects_.begin() + static_cast<std::ptrdiff_t>(budget_->effects * 7 / 8);
  std::ranges::nth_element(effects_, kept, std::greater{}, [&](const Effect& effect) { return pixels_of(effect); });
  effects_.erase(kept, effects_.end());
}

void Effects::observe(const match::Snapshot& snapshot, const sim::Event& event) {
  const Livery& livery = cast_->livery(event.side);
  const bool capital = content::is_capital(snapshot.content->ships[event.type].ship_class);
  // It begins with its tick, a step back along the subject's path.
  const float began = content::to_seconds(event.tick) - sim::tick_seconds;
  const auto show = [&](EffectKind kind, float size, const glm::vec3& tint = glm::vec3{1}) {
    start({kind, began, event.position - event.velocity * sim::tick_seconds, event.direction, event.velocity, tint,
           size});
  };
  const auto flash = [&](const glm::vec3& colour) {
    if (event.ship.slot() >= flashes_.size()) flashes_.resize(event.ship.slot() + 1);
    flashes_[event.ship.slot()] = {began, colour};
  };
  switch (event.kind) {
    using enum sim::EventKind;
    case shot:
    case missile_launch:
      return show(EffectKind::muzzle, capital ? 4 : 1, livery.bolt);
    case shield_hit:
      flash(livery.shield);
      return capital ? show(EffectKind::capital_shield_hit, capital_hit_size, livery.shield)
                     : show(EffectKind::shield_hit, hit_size, livery.shield);
    case hull_hit:
    case bump:
      flash(hull_flash);
      return show(EffectKind::hull_hit, capital ? capital_hit_size : hit_size);
    case deflection:
      return show(EffectKind::deflection, hit_size);
    case shield_down:
      return show(EffectKind::shield_down, event.size, livery.shield);
    case flak_burst:
      return show(EffectKind::flak, event.size);
    case missile_blast:
    case torpedo_shot_down:
      return show(EffectKind::blast, event.size);
    case kill:
      return capital ? show(EffectKind::large_blast, mortal_blast_share * event.size)
                     : show(EffectKind::kill, event.size, livery.drive);
    case part_destroyed:
    case death_blast:
      return show(event.size < least_large_blast ? EffectKind::kill : EffectKind::large_blast,
                  part_blast_share * event.size);
    case break_up:
      return show(EffectKind::break_up, event.size, livery.drive);
    case arrival:
      flash(livery.drive * 6.0F);
      return show(EffectKind::arrival, event.size, livery.drive);
    case repair:
      flash(livery.shield);
      return show(EffectKind::repair, event.size, livery.shield);
    case beam_start:
    case flare:
    case launch:
    case pickup:
    case radio:
    case objective_given:
    case objective_done:
    case objective_failed:
    case checkpoint:
    case wave:
      return;
  }
}

void Effects::observe_smoke(const match::Snapshot& snapshot, sim::Tick since) {
  const auto smoke = [&](EffectKind kind, sim::Tick period, const glm::vec3& position, const glm::vec3& velocity,
                         float size) {
    if (length_squared(position - eye_) > smoke_range * smoke_range) return;
    for_each_due(snapshot, since, period, [&](sim::Tick tick, float ago) {
      start({.kind = kind,
             .start = content::to_seconds(tick),
             .position = position - velocity * ago,
             .velocity = velocity,
             .size = size});
    });
  };
  for (const match::MissileView& missile : snapshot.missiles) {
    smoke(EffectKind::exhaust, exhaust_period, missile.position, missile.velocity,
          cast_->missile(missile.weapon).radius);
  }
  for (const match::ShipView& ship : snapshot.ships) {
    if (ship.hull > smoking_hull || ship.capital != match::not_capital) continue;
    smoke(EffectKind::smoulder, smoulder_period, ship.pose.position, ship.velocity, 2 - 2 * ship.hull);
  }
}

void Effects::observe_flames(const match::Snapshot& snapshot, sim::Tick since) {
  const auto burn = [&](const PartLook& part, const Pose& pose, float strength) {
    if (part.hot_spots.empty()) return;
    for_each_due(snapshot, since, blaze_period, [&](sim::Tick tick, float /*ago*/) {
      // A few steady plumes read better than flames all over.
      const glm::vec3 spot = part.hot_spots[tick / blaze_period % 3];
      start(
          {.kind = EffectKind::blaze,
           .start = content::to_seconds(tick),
           .position = to_world(pose, spot),
           .direction = pose.orientation * (spot - part.centre + 0.3F * part.radius * direction_or(part.centre, spot)),
           .size = strength * std::sqrt(part.radius)});
    });
  };
  for (const match::CapitalView& capital : snapshot.capitals) {
    const match::ShipView& ship = snapshot.ships[capital.row];
    const std::vector<PartLook>& parts = cast_->ship(ship.type).model->parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (content::contains(capital.destroyed, static_cast<content::PartId>(part))) burn(parts[part], ship.pose, 1.5F);
    }
  }
  for (const match::WreckView& wreck : snapshot.wrecks) {
    if (wreck.age > burning_seconds) continue;
    burn(cast_->ship(wreck.type).model->parts[wreck.section], wreck.pose, 1.8F - wreck.age / burning_seconds);
  }
}

void Effects::start(Effect effect) {
  if (pixels_of(effect) < looks_->recipe(effect.kind).least_pixels) return;
  // From the place, so that a rewound battle shows the same explosions.
  effect.seed = static_cast<std::uint32_t>(mix_bits(std::bit_cast<std::uint32_t>(effect.position.x + effect.start)));
  effect.direction = direction_or(effect.direction, Random(effect.seed).direction());
  effects_.push_back(effect);
}

float Effects::pixels_of(const Effect& effect) const {
  return effect.size * generous_focal_pixels / (glm::distance(effect.position, eye_) + 1);
}

void Effects::add_to(const Frame& frame) {
  ParticleCost cost;
  for (const Effect& effect : effects_) add_particles(frame, effect, thinning_.share(), cost);
  thinning_.adapt(std::max(static_cast<float>(cost.count) / static_cast<float>(budget_->particles),
                           cost.area / (budget_->overdraw * frame.lens.screen_area())));
}

glm::vec3 Effects::flash_on(sim::ShipId ship, float seconds) const {
  if (ship.slot() >= flashes_.size()) return glm::vec3{0};
  const Flash& flash = flashes_[ship.slot()];
  const float left = glm::clamp(1 - (seconds - flash.start) / flash_seconds, 0.0F, 1.0F);
  return flash.colour * (left * left);
}

}  // namespace myriad::view
