#include "game/content/read/readers.hpp"
#include "game/content/read/rigging.hpp"

namespace myriad::content {
namespace {

constexpr std::array<std::string_view, 5> kind_names{"gun", "flak", "missile", "torpedo", "beam"};
constexpr std::uint32_t max_salvo = 12;
constexpr float max_blast_radius = 500;
/// A missile turns as it chases, so it flies farther than its range.
constexpr float missile_endurance = 1.6F;

void read_missile(Fields& fields, const Content& content, Weapon& weapon) {
  weapon.model = fields.file("model");
  read_model(fields, "model", weapon.model, content);
  weapon.blast_radius = fields.number("blast_radius", 1, max_blast_radius);
  weapon.turn_rate = fields.radians("turn_degrees", 0, 720);
  weapon.lock_seconds = fields.number("lock_seconds", 0.1F, 30);
  weapon.life_ticks = to_ticks(missile_endurance * weapon.range / weapon.speed) + 1;
  if (fields.has("rounds")) weapon.rounds = fields.number("rounds", 0.1F, 10);
  if (weapon.kind == WeaponKind::torpedo) weapon.hull = fields.number("hull", 1, max_health);
}

}  // namespace

void read_weapon(Fields& fields, const Content& content, Weapon& weapon) {
  weapon.title = fields.text("title");
  if (fields.has("role")) weapon.role = fields.text("role");
  weapon.kind = static_cast<WeaponKind>(fields.kind("kind", kind_names));
  weapon.damage = fields.number("damage", 0, max_health);
  weapon.piercing = fields.number("piercing", 0, 100);
  weapon.range = fields.number("range", 10, max_distance);
  weapon.reload_ticks = read_ticks(fields, "reload_seconds", 0.02F, 600);
  weapon.radius = fields.number("radius", 0.1F, 50);
  if (weapon.kind == WeaponKind::beam) {
    weapon.life_ticks = read_ticks(fields, "burn_seconds", 0.2F, 60);
    return;
  }
  weapon.speed = fields.number("speed", 10, 10'000);
  weapon.life_ticks = to_ticks(weapon.range / weapon.speed) + 1;
  if (fields.has("salvo")) {
    weapon.salvo = fields.count("salvo", 1, max_salvo);
    weapon.spread = fields.radians("spread_degrees", 0, 45);
  }
  if (weapon.kind == WeaponKind::missile || weapon.kind == WeaponKind::torpedo) {
    read_missile(fields, content, weapon);
    return;
  }
  if (fields.has("heat")) weapon.heat = fields.number("heat", 0, 1);
  if (weapon.kind == WeaponKind::flak) weapon.blast_radius = fields.number("blast_radius", 1, max_blast_radius);
}

}  // namespace myriad::content
