#pragma once

#include <cstdint>
#include <string>

namespace myriad::content {

/// An index into Content::weapons.
using WeaponId = std::uint16_t;
inline constexpr WeaponId no_weapon = 0xffff;

/// Guns and flak fire bolts, and flak bursts near its target. A torpedo is a missile that can be shot down.
enum class WeaponKind : std::uint8_t { gun, flak, missile, torpedo, beam };

struct Weapon {
  /// Its file's name, without the extension.
  std::string name;
  std::string title;
  /// One line on what it is good for. Only a weapon that has one is offered to the player.
  std::string role;
  WeaponKind kind = WeaponKind::gun;
  /// Of one hit, or of a whole beam.
  float damage = 0;
  /// The share of `damage` that a capital ship and its parts take.
  float piercing = 1;
  float range = 0;
  std::uint32_t reload_ticks = 1;
  /// Of a bolt, over its ship's own, or of a missile.
  float speed = 0;
  /// Of a bolt, a missile or a beam.
  float radius = 0;
  /// How long a bolt or a missile flies, or a beam burns.
  std::uint32_t life_ticks = 0;

  /// Guns: what one shot adds to the heat gauge, which runs from 0 to 1.
  float heat = 0;
  /// How many bolts or missiles leave at once, and how far they fan out, in radians.
  std::uint32_t salvo = 1;
  float spread = 0;
  /// Flak and missiles: how far the blast reaches.
  float blast_radius = 0;

  // Missiles and torpedoes.
  /// A full path.
  std::string model;
  /// In radians a second.
  float turn_rate = 0;
  float lock_seconds = 0;
  /// The damage that shoots a torpedo down.
  float hull = 0;
  /// Scales how many a ship carries.
  float rounds = 1;
};

/// Whether `weapon` can take the place of a small ship's `stock` gun or launcher.
inline bool can_replace(const Weapon& weapon, const Weapon& stock) {
  const auto mount = [](WeaponKind kind) { return kind == WeaponKind::flak ? WeaponKind::gun : kind; };
  return mount(weapon.kind) == mount(stock.kind);
}

}  // namespace myriad::content
