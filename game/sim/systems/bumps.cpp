// Parts the bodies that touch, and hurts ships by how fast they closed.
#include "engine/collision/contact.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

using collision::BodyId;

/// Left between two bodies, so that they do not touch again in the next tick.
constexpr float clearance = 0.05F;
/// Even the gentlest touch parts a small ship from what it touched this fast.
constexpr float least_parting_speed = 10;
/// Being pushed out of one piece of a hull can mean being pushed into the next.
constexpr int most_pushes = 4;
/// Something this many times heavier than the other does not move at all.
constexpr float immovable_ratio = 100;

/// In metres a tick. The boxes of two hulls that meet overlap deeply before the hulls touch, and a ship must not jump
/// that far. Ships that coincide are exempt.
constexpr float max_box_push = 3;

/// One of the two bodies in a bump. A rock has no position to change.
struct Party {
  BodyId id = 0;
  glm::vec3* position = nullptr;
  glm::vec3* velocity = nullptr;
  float inverse_mass = 0;
  Culprit kind = Culprit::rock;
  bool small = false;
};

Party party_of(Context& context, BodyId id) {
  World& world = context.world;
  if (collision::is_static(id)) return {id};
  if (id >= context.movers.first_wreck) {
    Wreck& wreck = world.wrecks[id - context.movers.first_wreck];
    const content::ShipType& type = content_of(world).ships[wreck.type];
    return {id, &wreck.pose.position, &wreck.velocity, static_cast<float>(type.fragments.size()) / type.mass,
            Culprit::wreck};
  }
  return {id,
          &world.ships.get<Pose>(id).position,
          &world.ships.get<Motion>(id).velocity,
          1 / type_of(world, id).mass,
          Culprit::ship,
          is_small(world, id)};
}

glm::vec3 velocity_of(const Party& party) { return party.velocity != nullptr ? *party.velocity : glm::vec3{0}; }

/// As it stands after the pushes so far, with its whole path in this tick.
collision::Body body_of(const Context& context, const Party& party) {
  collision::Body body = context.movers.space.body(party.id);
  if (party.position != nullptr) {
    body.motion += *party.position - body.position;
    body.position = *party.position;
  }
  return body;
}

/// How much of the giving way is `a`'s.
float share_of(const Party& a, const Party& b) {
  const float share = a.inverse_mass / (a.inverse_mass + b.inverse_mass);
  if (share < 1 / immovable_ratio) return 0;
  return share > 1 - 1 / immovable_ratio ? 1 : share;
}

void push_apart(glm::vec3* a, glm::vec3* b, float share, const glm::vec3& push) {
  *a -= push * share;
  if (b != nullptr) *b += push * (1 - share);
}

/// A wing does its leader no harm, and takes none from it.
bool are_wingmates(const World& world, const Party& a, const Party& b) {
  return a.small && b.small && is_in_a_wing(world, a.id) &&
         world.ships.get<Identity>(a.id).squadron == world.ships.get<Identity>(b.id).squadron;
}

/// `normal` points from the other body to the ship.
void hurt(Context& context, const Party& ship, const Party& other, const glm::vec3& point, const glm::vec3& normal,
          float closing) {
  if (!ship.small) return;
  World& world = context.world;
  const content::FlightRules& rules = rules_of(world).flight;
  world.ships.get<Motion>(ship.id).reeling_until = world.tick + rules.reel_ticks;
  Event event = event_about(world, EventKind::bump, ship.id);
  event.at_seat = world.ships.get<Identity>(ship.id).seat;
  event.position = point;
  event.direction = normal;
  event.amount = closing;
  context.output.events.push_back(event);
  if (closing <= rules.safe_ram_speed || are_wingmates(world, ship, other)) return;
  context.output.blows.push_back(
      {.victim = ship.id,
       .culprit = other.kind,
       .source = other.kind == Culprit::ship ? source_of(world, other.id, content::no_weapon) : Source{},
       .damage = (closing - rules.safe_ram_speed) * rules.ram_damage,
       .position = point,
       .normal = normal});
}

/// Separates two large bodies by their bounding boxes. Boxes cannot interlock, and cost one SAT test however many
/// pieces the hulls have.
void separate_boxes(const Context& context, const Party& a, const Party& b) {
  const auto get_box = [&](const Party& party) {
    collision::Body box = at_rest(body_of(context, party));
    box.shape = nullptr;
    return box;
  };
  const collision::Body box_a = get_box(a);
  const collision::Body box_b = get_box(b);
  const auto contact = collision::find_contact(box_a, box_b);
  if (!contact) return;
  const float share = share_of(a, b);
  // The sideways part lets two capital ships that meet head on slide past each other.
  const glm::vec3 direction = contact->normal + sideways(contact->normal, box_b.position - box_a.position);
  const float depth = contact->depth + clearance;
  const bool are_coincident =
      within(box_a.position, box_b.position, std::min(box_a.half_extents.z, box_b.half_extents.z));
  push_apart(a.position, b.position, share, direction * (are_coincident ? depth : std::min(depth, max_box_push)));
  const float closing = glm::dot(velocity_of(a) - velocity_of(b), contact->normal);
  if (closing > 0) push_apart(a.velocity, b.velocity, share, contact->normal * closing);
}

void bump(Context& context, const Party& a, const Party& b) {
  const bool are_large = !a.small && !b.small;
  if (are_large && a.kind == Culprit::ship && b.kind == Culprit::ship) return separate_boxes(context, a, b);
  const float share = share_of(a, b);
  for (int push = 0; push < most_pushes; ++push) {
    const auto contact = collision::find_contact(body_of(context, a), body_of(context, b));
    if (!contact) return;
    push_apart(a.position, b.position, share, contact->normal * (contact->depth + clearance));
    const float closing = glm::dot(velocity_of(a) - velocity_of(b), contact->normal);
    const float least = a.small || b.small ? least_parting_speed : 0;
    const float parting = std::max(closing * rules_of(context.world).flight.bounce, least);
    if (closing + parting <= 0) continue;
    push_apart(a.velocity, b.velocity, share, contact->normal * (closing + parting));
    if (push > 0) continue;
    hurt(context, a, b, contact->point, -contact->normal, std::max(closing, 0.0F));
    hurt(context, b, a, contact->point, contact->normal, std::max(closing, 0.0F));
  }
  // Pushes between single pieces have not separated them, so they are interlocked.
  if (are_large) separate_boxes(context, a, b);
}

}  // namespace

void resolve_bumps(Context& context) {
  for (const collision::Pair& pair : context.movers.pairs)
    bump(context, party_of(context, pair.a), party_of(context, pair.b));
}

}  // namespace myriad::sim
