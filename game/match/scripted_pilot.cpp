#include "game/match/scripted_pilot.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/geometry.hpp"

namespace myriad::match {
namespace {

using content::to_seconds;
using content::to_ticks;
using sim::Command;
using sim::Press;

constexpr ScriptedPilot::Skill novice{.reaction_ticks = 27, .shake = 0.05F, .hand_speed = 2.2F, .trigger_angle = 0.14F};
constexpr ScriptedPilot::Skill ace{
    .reaction_ticks = 12, .shake = 0.014F, .hand_speed = 5, .trigger_angle = 0.06F, .expert = true};

/// The share of the tremor that is new in each tick, and what then brings it back to its full size.
constexpr float tremor_change = 0.04F;
constexpr float tremor_gain = 12;

/// It pulls up from something that it will hit in this time, plus the time that it takes to notice.
constexpr float pull_up_seconds = 1.1F;
constexpr float boost_range = 1100;
constexpr float tail_range = 220;
constexpr float attacker_range = 350;
constexpr float missile_range = 380;
constexpr sim::Tick jink_ticks = 45;
constexpr float jink_angle = 0.35F;
constexpr float low_shield = 0.2F;
constexpr float worn_hull = 0.6F;
/// Above a ship that it guards, while nobody attacks.
constexpr float guard_height = 250;
constexpr float hottest = 0.88F;

/// An attack run starts this far out on the part's open side, and ends this near.
constexpr float run_start = 750;
constexpr float run_end = 190;
/// The line into a hangar starts this far from its mouth.
constexpr float dock_start = 450;

}  // namespace

ScriptedPilot::ScriptedPilot(PilotKind kind, std::uint64_t seed)
    : kind_(kind), skill_(kind == PilotKind::ace ? ace : novice), random_(seed), memory_(skill_.reaction_ticks + 1) {}

Command ScriptedPilot::fly(const Hud& now) {
  memory_[tick_++ % memory_.size()] = now;
  const Hud& seen = memory_[tick_ % memory_.size()];
  Command command;
  if (now.autopilot) {
    // As with a person, the game holds the aim meanwhile.
    aim_ = now.aim;
    committed_until_ = 0;
    running_in_ = false;
    tunnel_.reset();
  } else if (kind_ != PilotKind::idle && seen.ship == now.ship) {
    move_hand(decide(seen, command));
    read_screen(seen, command);
  }
  command.aim = kind_ == PilotKind::idle || now.autopilot ? aim_ : sim::spun(aim_, tremor_);
  return command;
}

glm::vec3 ScriptedPilot::decide(const Hud& seen, Command& command) {
  const glm::vec3 forward = forward_of(seen.pose.orientation);
  if (seen.advice == Advice::return_to_battle) return direction_or(-seen.pose.position, forward);
  const bool docking = seen.advice == Advice::repair && seen.dock;
  // Once repaired it is still in the tunnel, and the way out is straight on.
  if (tunnel_ && !docking) commit_to(*std::exchange(tunnel_, std::nullopt), 1.8F);
  const float warning = pull_up_seconds + to_seconds(skill_.reaction_ticks);
  if (seen.obstacle && seen.obstacle->seconds < warning && !tunnel_) {
    command.throttle = -1;
    running_in_ = false;
    return commit_to(glm::normalize(sim::sideways(seen.obstacle->normal, forward) + seen.obstacle->normal * 0.7F),
                     0.8F);
  }
  const auto missile = std::ranges::find(seen.threats, ThreatKind::missile, &Threat::kind);
  if (missile != seen.threats.end() && missile->range < missile_range) {
    press(command, Press::flare);
    if (seen.flares == 0) return sim::sideways(direction_or(missile->velocity, forward), forward_of(aim_));
  }
  if (tick_ < committed_until_) {
    command.throttle = 1;
    return heading_;
  }
  if (skill_.expert) share_power(seen, command, !docking && seen.shield > low_shield);
  if (docking) return dock(seen, command);
  if (const PickupView* prize = find_prize(seen)) return fly_to(seen, command, prize->position);
  if (seen.objective) return attack(seen, command);
  if (seen.mission.waypoint) return fly_to(seen, command, seen.mission.waypoint->position);
  const auto ward = std::ranges::find(seen.marks, true, &Marker::friendly);
  if (ward == seen.marks.end()) return forward;
  return fly_to(seen, command, ward->position + sim::world_up * (ward->radius + guard_height));
}

void ScriptedPilot::share_power(const Hud& seen, Command& command, bool attacking) {
  if (seen.power != (attacking ? sim::Power::guns : sim::Power::shields))
    press(command, attacking ? Press::power_guns : Press::power_shields);
}

glm::vec3 ScriptedPilot::attack(const Hud& seen, Command& command) {
  const glm::vec3 forward = forward_of(seen.pose.orientation);
  const bool hounded = std::ranges::any_of(seen.threats, [](const Threat& threat) {
    return threat.kind == ThreatKind::ship && threat.range < attacker_range;
  });
  const bool on_a_ship = seen.target && !content::is_capital(seen.target->ship_class);
  if (skill_.expert && hounded && seen.shield < low_shield) {
    if (!on_a_ship || seen.target->range > attacker_range) press(command, Press::target_attacker);
    if (on_a_ship) return dogfight(seen, command);
  } else if (!seen.target || seen.target->id != seen.objective->id) {
    press(command, Press::target_objective);
  }
  if (content::is_capital(seen.objective->ship_class)) return strike(seen, command);
  return on_a_ship ? dogfight(seen, command) : direction_or(offset_to(seen, seen.objective->position), forward);
}

glm::vec3 ScriptedPilot::shoot(const Hud& seen, Command& command) {
  const glm::vec3 lead = direction_or(offset_to(seen, seen.lead_point, seen.target->velocity), forward_of(aim_));
  const bool lined_up = sim::within(lead, forward_of(aim_), skill_.trigger_angle) &&
                        sim::within(lead, forward_of(seen.pose.orientation), 0.4F);
  command.guns = seen.in_range && lined_up && !(skill_.expert && seen.heat > hottest);
  if (skill_.expert) {
    command.lock = seen.can_lock && seen.lock < 1;
  }
  return lead;
}

glm::vec3 ScriptedPilot::dogfight(const Hud& seen, Command& command) {
  const Marker& target = *seen.target;
  const glm::vec3 offset = offset_to(seen, target.position, target.velocity);
  const glm::vec3 line = direction_or(offset, forward_of(aim_));
  const float closing = glm::dot(seen.velocity - target.velocity, line);
  if (glm::length(offset) < closing * 0.6F)
    return commit_to(glm::normalize(line + sim::sideways(line, up_of(aim_))), 0.5F);
  const float ahead = glm::dot(line, forward_of(seen.pose.orientation));
  command.boost = target.range > boost_range && ahead > 0.8F;
  command.throttle = target.range > tail_range && ahead > 0.5F ? 1 : 0;
  command.drift = skill_.expert && ahead < 0 && !seen.obstacle;
  return shoot(seen, command);
}

glm::vec3 ScriptedPilot::strike(const Hud& seen, Command& command) {
  const Marker& part = *seen.objective;
  const glm::vec3 offset = offset_to(seen, part.position, part.velocity);
  const float range = glm::length(offset);
  const float openness = -glm::dot(offset, part.approach) / range;
  running_in_ = running_in_ ? openness > 0.2F : openness > 0.6F && range > run_start * 0.7F;
  if (!running_in_) {
    command.throttle = 1;
    command.boost = range > boost_range;
    return jink(seen, direction_or(offset + part.approach * run_start, part.approach));
  }
  if (range < run_end + glm::length(seen.velocity)) {
    running_in_ = false;
    return commit_to(glm::normalize(sim::sideways(part.approach, offset) + part.approach), 2);
  }
  command.throttle = skill_.expert && seen.in_range && seen.shield > low_shield ? -1 : 0;
  if (!seen.target || seen.target->id != part.id) return offset / range;
  if (skill_.expert && seen.wing_order != sim::WingOrder::attack) press(command, Press::wing_attack);
  return shoot(seen, command);
}

glm::vec3 ScriptedPilot::fly_to(const Hud& seen, Command& command, const glm::vec3& place) {
  const glm::vec3 offset = offset_to(seen, place);
  const glm::vec3 line = direction_or(offset, forward_of(aim_));
  const bool facing = glm::dot(line, forward_of(seen.pose.orientation)) > 0.8F;
  command.throttle = facing ? 1 : -1;
  command.boost = facing && skill_.expert && glm::length(offset) > boost_range / 2;
  return line;
}

const PickupView* ScriptedPilot::find_prize(const Hud& seen) const {
  const auto found = std::ranges::find_if(seen.mission.pickups, [&](const PickupView& pickup) {
    const bool needed = pickup.kind == content::PickupKind::repair && seen.hull < worn_hull;
    return pickup.range < boost_range && (!seen.objective || (skill_.expert && needed));
  });
  return found != seen.mission.pickups.end() ? &*found : nullptr;
}

void ScriptedPilot::read_screen(const Hud& seen, Command& command) {
  content::fill_prompt(seen.mission.prompt, [&](std::string_view control) {
    if (control == "boost") command.boost = !seen.obstacle;
    if (control == "drift") command.drift = !seen.obstacle && tick_ % (2 * jink_ticks) < jink_ticks;
    if (control == "missile") command.lock = seen.can_lock && seen.lock < 1;
    if (control == "wing_attack" && seen.wing_order != sim::WingOrder::attack) press(command, Press::wing_attack);
    return std::string();
  });
  if (!seen.mission.wave || seen.mission.wave->offer.empty() || tick_ < next_press_) return;
  command.upgrade = random_.below(static_cast<std::uint32_t>(seen.mission.wave->offer.size()));
  next_press_ = tick_ + 2 * skill_.reaction_ticks;
}

glm::vec3 ScriptedPilot::dock(const Hud& seen, Command& command) {
  const Dock& hangar = *seen.dock;
  // Past the tunnel's middle the HUD shows the other mouth.
  if (tunnel_ && glm::dot(*tunnel_, hangar.inward) < 0) return commit_to(*std::exchange(tunnel_, std::nullopt), 1.8F);
  const glm::vec3 offset = offset_to(seen, hangar.mouth);
  const float ahead = glm::dot(offset, hangar.inward);
  const glm::vec3 astray = sim::across(offset, hangar.inward);
  const float funnel = std::max(ahead, 0.0F) * 0.35F + 15;
  const bool lined_up = glm::length(astray) < funnel && ahead < 2 * dock_start && (tunnel_ || ahead > dock_start / 2);
  tunnel_ = lined_up ? std::optional(hangar.inward) : std::nullopt;
  if (lined_up) {
    command.throttle = ahead > dock_start / 2 ? 1 : 0;
    return glm::normalize(astray + hangar.inward * 130.0F);
  }
  command.throttle = 1;
  command.boost = glm::length(offset) > boost_range;
  return jink(seen, direction_or(offset - hangar.inward * dock_start, hangar.inward));
}

glm::vec3 ScriptedPilot::jink(const Hud& seen, const glm::vec3& heading) {
  if (!skill_.expert || seen.threats.empty()) return heading;
  if (tick_ % jink_ticks == 0) jink_ = random_.direction();
  return glm::normalize(heading + sim::sideways(heading, jink_) * jink_angle);
}

glm::vec3 ScriptedPilot::commit_to(const glm::vec3& heading, float seconds) {
  heading_ = heading;
  committed_until_ = tick_ + to_ticks(seconds);
  return heading;
}

void ScriptedPilot::press(Command& command, Press key) {
  if (tick_ < next_press_) return;
  command.presses.add(key);
  next_press_ = tick_ + 2 * skill_.reaction_ticks;
}

glm::vec3 ScriptedPilot::offset_to(const Hud& seen, const glm::vec3& position, const glm::vec3& velocity) const {
  return position - seen.pose.position + (velocity - seen.velocity) * to_seconds(skill_.reaction_ticks);
}

void ScriptedPilot::move_hand(const glm::vec3& wanted) {
  const glm::vec3 forward = sim::turned_towards(forward_of(aim_), wanted, skill_.hand_speed * sim::tick_seconds);
  // It rolls slowly back to level, as people do.
  aim_ = sim::facing(forward, up_of(aim_) + sim::world_up * sim::tick_seconds);
  tremor_ = glm::mix(tremor_, random_.in_cube() * glm::vec3{1, 1, 0} * (skill_.shake * tremor_gain), tremor_change);
}

}  // namespace myriad::match
