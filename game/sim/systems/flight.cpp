// The one flight model, for every ship and every pilot.
#include <glm/vec2.hpp>

#include "game/sim/geometry.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

using content::Handling;

/// How fast the nose closes on the aim, as a share of the angle between them each second, until the turn rate caps it.
constexpr float turn_gain = 7;
constexpr float roll_gain = 4;
/// How fast the spin follows what is asked of it. With the gains, this gives a turn that just fails to overshoot.
constexpr float spin_response = 18;
constexpr float boost_recovered = 0.25F;
/// Shares of their speed that wrecks and flares lose each second.
constexpr float wreck_drag = 0.06F;
constexpr float flare_drag = 1.2F;
/// A wreck slower than this stops, before its speed can dwindle into denormal numbers.
constexpr float resting_speed = 0.05F;

/// `aim` and `up` are in the ship's frame.
glm::vec3 wanted_spin(const Handling& handling, float bank, const glm::vec3& aim, const glm::vec3& up) {
  glm::vec2 turn{aim.y, -aim.x};
  float angle = glm::length(turn);
  if (aim.z > 0) {
    turn = angle > 1e-3F ? turn / angle : glm::vec2{1, 0};
    angle = 1;
  }
  turn *= angle * turn_gain > handling.turn_rate ? handling.turn_rate / angle : turn_gain;
  // Rolled to the left by some angle, a ship sees `up` with that angle's sine for its x.
  const float lean = bank * turn.y / handling.turn_rate;
  const float rolled = up.y >= 0 ? up.x : up.x + std::copysign(-up.y, up.x);
  return {turn, std::clamp((lean - rolled) * roll_gain, -handling.roll_rate, handling.roll_rate)};
}

void work_boost(const Handling& handling, float power, bool wanted, Motion& motion) {
  motion.spent = motion.boost <= 0 || (motion.spent && motion.boost < boost_recovered);
  motion.boosting = wanted && !motion.spent;
  if (motion.boosting) {
    motion.boost = std::max(0.0F, motion.boost - tick_seconds / (handling.boost_seconds * power));
  } else if (motion.boost < 1) {
    motion.boost = std::min(1.0F, motion.boost + tick_seconds * power / handling.boost_recharge_seconds);
  }
}

float wanted_speed(const Handling& handling, const Controls& controls, const Motion& motion) {
  if (motion.boosting) return handling.boost_speed;
  const float limit = controls.throttle >= 0 ? handling.full_speed : handling.slow_speed;
  return glm::mix(handling.cruise_speed, limit, std::abs(controls.throttle));
}

/// Rounds a vanishing value to 0, since arithmetic on denormal numbers is very slow.
glm::vec3 flushed(const glm::vec3& v) {
  constexpr float offset = 1e-12F;
  return (v + offset) - offset;
}

void accelerate(const content::FlightRules& rules, const Handling& handling, const Controls& controls, Tick tick,
                const Pose& pose, Motion& motion) {
  const float power = power_to(Power::engines, controls.power, rules);
  const bool reeling = tick < motion.reeling_until;
  const glm::mat3 axes = glm::mat3_cast(pose.orientation);
  const glm::vec3 aim = reeling ? direction_or(motion.velocity, controls.aim) : controls.aim;
  const glm::vec3 spin = wanted_spin(handling, rules.bank, aim * axes, controls.up * axes);
  motion.spin = flushed(motion.spin + (spin - motion.spin) * (spin_response * tick_seconds));
  work_boost(handling, power, controls.boost && !controls.drift, motion);
  if (!controls.drift && !reeling) {
    // Power to the engines counts half for the speed.
    const float speed = wanted_speed(handling, controls, motion) * (1 + power) / 2;
    motion.velocity = flushed(motion.velocity + (axes[2] * -speed - motion.velocity) * (handling.grip * tick_seconds));
  }
}

void move(const Motion& motion, Pose& pose, Previous& previous) {
  previous.pose = pose;
  pose.orientation = spun(pose.orientation, motion.spin * tick_seconds);
  pose.position += motion.velocity * tick_seconds;
}

void recharge(const content::FlightRules& rules, const content::ShipType& type, Power power, Tick tick,
              Vitals& vitals) {
  if (vitals.shield >= type.shield || tick < vitals.last_hit + rules.shield_delay_ticks) return;
  const float rate = type.shield_recharge * squared(power_to(Power::shields, power, rules));
  vitals.shield = std::min(type.shield, vitals.shield + rate * tick_seconds);
}

void drift(Wreck& wreck) {
  wreck.previous = wreck.pose;
  if (length_squared(wreck.velocity) < squared(resting_speed)) return;
  wreck.pose.position += wreck.velocity * tick_seconds;
  wreck.pose.orientation = spun(wreck.pose.orientation, wreck.spin * tick_seconds);
  wreck.velocity *= 1 - wreck_drag * tick_seconds;
  wreck.spin *= 1 - wreck_drag * tick_seconds;
}

}  // namespace

void fly(Context& context) {
  World& world = context.world;
  Ships& ships = world.ships;
  const content::Content& content = content_of(world);
  parallel_chunks(ships.size(), ships_per_chunk, [&](const Chunk& chunk) {
    for (auto ship = static_cast<Row>(chunk.begin); ship < chunk.end; ++ship) {
      const content::ShipType& type = content.ships[ships.get<Identity>(ship).type];
      const auto& controls = ships.get<Controls>(ship);
      accelerate(content.rules.flight, type.handling, controls, world.tick, ships.get<Pose>(ship),
                 ships.get<Motion>(ship));
      recharge(content.rules.flight, type, controls.power, world.tick, ships.get<Vitals>(ship));
    }
    // In a loop of its own, so that the processor can work on several ships' roots and divisions at once.
    for (auto ship = static_cast<Row>(chunk.begin); ship < chunk.end; ++ship) {
      move(ships.get<Motion>(ship), ships.get<Pose>(ship), ships.get<Previous>(ship));
    }
  });
  for (Wreck& wreck : world.wrecks) drift(wreck);
  for (Flare& flare : world.flares) {
    flare.velocity *= 1 - flare_drag * tick_seconds;
    flare.position += flare.velocity * tick_seconds;
  }
}

}  // namespace myriad::sim
