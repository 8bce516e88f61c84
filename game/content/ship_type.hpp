#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/collision/shape.hpp"
#include "game/content/weapon.hpp"

namespace myriad::model {
struct Placement;
}

namespace myriad::content {

/// An index into Content::ships.
using ShipTypeId = std::uint16_t;

enum class ShipClass : std::uint8_t { interceptor, fighter, bomber, frigate, carrier };
inline constexpr std::size_t ship_class_count = 5;
inline constexpr std::array<std::string_view, ship_class_count> ship_class_names{"interceptor", "fighter", "bomber",
                                                                                 "frigate", "carrier"};
constexpr bool is_capital(ShipClass ship_class) { return ship_class >= ShipClass::frigate; }

/// An index into ShipType::parts.
using PartId = collision::PartId;
inline constexpr PartId whole_ship = 0xffff;
/// A set of a ship's parts, a bit each.
using PartSet = std::uint32_t;
inline constexpr std::size_t max_parts = 32;
constexpr bool contains(PartSet parts, PartId part) { return ((parts >> part) & 1U) != 0; }

/// Sections are the hull itself. Shield generators protect turrets and hangars, and hangars protect the reactor.
enum class PartKind : std::uint8_t { section, shield, hangar, reactor, turret };
inline constexpr std::array<std::string_view, 5> part_kind_names{"section", "shield", "hangar", "reactor", "turret"};

/// A piece of a capital ship, in the ship's frame.
struct Part {
  /// Such as "Shield generator".
  std::string title;
  PartKind kind = PartKind::section;
  /// The section that carries it, and takes it along as a wreck. A section's is itself.
  PartId section = 0;
  /// 0 for a section, which has no health of its own.
  float health = 0;
  /// The point to aim at, inside the part.
  glm::vec3 aim_point{0};
  /// From the aim point into open space.
  glm::vec3 approach{0};
  /// Of a sphere round the part.
  float radius = 0;
};

struct Turret {
  PartId part = 0;
  /// The pivot, with +Y away from the hull.
  Pose mount;
  /// Of the turret's model.
  float scale = 1;
  WeaponId weapon = no_weapon;
};

/// A tunnel that launches ships, and repairs those that fly through it.
struct Hangar {
  PartId part = 0;
  Pose launch;
  /// The tunnel's middle, with -Z along it.
  Pose middle;
  /// Half of its clear height, and of its length.
  float radius = 0;
  float half_length = 0;
};

/// A section with all that it carries, as it drifts when the ship has broken up.
struct Fragment {
  PartId section = 0;
  /// In the ship's frame. The shape is centred on it.
  glm::vec3 centre{0};
  std::shared_ptr<const collision::Shape> shape;
};

/// Speeds are in metres a second and rates in radians a second.
struct Handling {
  float slow_speed = 0;
  float cruise_speed = 0;
  float full_speed = 0;
  float boost_speed = 0;
  /// How long a full meter boosts, and how long an empty one takes to fill.
  float boost_seconds = 0;
  float boost_recharge_seconds = 0;
  float turn_rate = 0;
  float roll_rate = 0;
  /// How quickly the velocity follows the nose and the throttle, as a share of the difference a second.
  float grip = 0;
};

struct ShipType {
  Handling handling;
  ShipClass ship_class = ShipClass::fighter;
  /// Of a sphere about the origin that holds the ship.
  float radius = 0;
  float mass = 0;
  float hull = 0;
  float shield = 0;
  /// Points a second.
  float shield_recharge = 0;
  /// For a kill, before the multiplier.
  std::uint32_t score = 0;

  WeaponId gun = no_weapon;
  WeaponId launcher = no_weapon;
  WeaponId beam = no_weapon;
  std::uint8_t missiles = 0;
  std::uint8_t flares = 0;

  // From the model, in its frame.
  std::shared_ptr<const collision::Shape> shape;
  std::vector<glm::vec3> gun_muzzles;
  std::vector<glm::vec3> missile_rails;
  std::vector<glm::vec3> beam_muzzles;
  /// A capital ship's: the model's parts in the model's order, and then a part for each turret.
  std::vector<Part> parts;
  std::vector<Turret> turrets;
  std::vector<Hangar> hangars;
  std::vector<Fragment> fragments;

  /// Its file's name, without the extension.
  std::string name;
  /// Such as "Kestrel fighter".
  std::string title;
  /// One line on what it is good for.
  std::string role;
  std::string fleet;
  /// Full paths. Only a ship with turrets has a turret model.
  std::string model;
  std::string turret_model;
  /// From the model's file into the ship's frame.
  std::shared_ptr<const model::Placement> placement;
};

}  // namespace myriad::content
