#include "tools/collide/scene_kinds.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/error.hpp"

namespace myriad::collide {
namespace {

/// In a cube that gives each of `count` things a cube of `spacing` metres.
glm::dvec3 spread(Random& random, int count, double spacing) {
  return glm::dvec3(random.in_cube()) * (spacing * std::cbrt(count) / 2);
}

double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1.0 - random.unit()));
  return radius * std::cos(2 * std::numbers::pi * random.unit());
}

Box ship(Random& random, const glm::dvec3& centre, const glm::dvec3& half_extents, float speed, float turn_rate) {
  const float own_speed = speed * random.between(0.6F, 1.4F);
  return {centre, glm::dquat(random.orientation()), half_extents * double{random.between(0.8F, 1.25F)},
          random.direction() * own_speed, random.direction() * turn_rate};
}

Box fighter(Random& random, const glm::dvec3& centre) { return ship(random, centre, {4, 1.2, 5}, 100, 1.5F); }

Box rock(Random& random, const glm::dvec3& centre) {
  const double radius = 3 * std::pow(10, std::pow(random.unit(), 3));
  return {centre, glm::dquat(random.orientation()), radius * (0.85 + 0.15 * glm::dvec3(random.in_cube()))};
}

Box dogfight(Random& random, int, int count) { return fighter(random, spread(random, count, 50)); }

Box furball(Random& random, int, int count) {
  Random knot(random.below(static_cast<std::uint32_t>(std::max(1, count / 500))));
  const glm::dvec3 offset{normal(random), normal(random), normal(random)};
  return fighter(random, spread(knot, count, 200) + 45.0 * offset);
}

Box fleet(Random& random, int index, int count) {
  const glm::dvec3 centre = spread(random, count, 80);
  if (index % 1000 == 0) return ship(random, centre, {80, 50, 400}, 8, 0.02F);
  if (index % 100 == 1) return ship(random, centre, {15, 10, 60}, 25, 0.2F);
  return index % 10 == 2 ? rock(random, centre) : fighter(random, centre);
}

Box belt(Random& random, int index, int count) {
  const glm::dvec3 centre = spread(random, count, 70);
  return index % 20 == 0 ? fighter(random, centre) : rock(random, centre);
}

Box parallel(Random& random, int, int count) {
  Box box = fighter(random, spread(random, count, 15));
  box.orientation = {0.8, 0.2, -0.4, 0.4};
  box.spin = {};
  return box;
}

/// Cubes face to face. Their numbers and their speed are exact in binary, so they touch exactly at every step.
Box touching(Random&, int index, int count) {
  const int side = static_cast<int>(std::ceil(std::cbrt(count)));
  const glm::ivec3 place = glm::ivec3(index % side, index / side % side, index / side / side) - side / 2;
  return {.centre = glm::dvec3(place) * 8.0, .half_extents = glm::dvec3(4), .velocity = {60, 0, 0}};
}

Box needles(Random& random, int, int count) {
  Box box = ship(random, spread(random, count, 60), {0.2, 0.2, 100}, 20, 0.01F);
  box.orientation = glm::dquat({0, 0, 1}, glm::sign(glm::dvec3(random.in_cube())));
  return box;
}

Box plates(Random& random, int, int count) { return ship(random, spread(random, count, 40), {15, 0, 15}, 20, 0.5F); }

Box distant(Random& random, int index, int count) {
  return fighter(random, spread(random, count, 30) + (index % 2 == 0 ? 1.0 : -1.0) * glm::dvec3(1e5, -1e5, 1e5));
}

Box giant(Random& random, int index, int count) {
  if (index == 0) return ship(random, {}, {20'000, 20, 20'000}, 5, 0.01F);
  return ship(random, spread(random, count, 20), glm::dvec3(0.25), 30, 1);
}

Box pile(Random& random, int, int) {
  return ship(random, glm::dvec3(random.in_cube()) * 10.0 + 20.0, {2, 1, 3}, 0.5F, 1);
}

Box sheet(Random& random, int, int count) {
  Box box = fighter(random, glm::dvec3(random.in_cube()) * glm::dvec3(1, 0, 1) * (12 * std::sqrt(count)));
  box.velocity.y = 0;
  return box;
}

Box line(Random& random, int, int count) {
  Box box = fighter(random, {0, 0, 4.0 * count * random.between(-1, 1)});
  box.velocity *= glm::dvec3(0, 0, 1);
  return box;
}

constexpr std::array battle{SceneKind{"dogfight", dogfight}, SceneKind{"furball", furball}, SceneKind{"fleet", fleet},
                            SceneKind{"belt", belt}};
constexpr std::array hard{
    SceneKind{"parallel", parallel}, SceneKind{"touching", touching}, SceneKind{"needles", needles},
    SceneKind{"plates", plates},     SceneKind{"distant", distant},   SceneKind{"giant", giant},
    SceneKind{"pile", pile},         SceneKind{"sheet", sheet},       SceneKind{"line", line}};

}  // namespace

Scene SceneKind::make(int count, std::uint64_t seed) const {
  Random random(seed);
  Scene scene;
  scene.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) scene.push_back(make_box(random, index, count));
  return scene;
}

std::span<const SceneKind> battle_scenes() { return battle; }
std::span<const SceneKind> hard_scenes() { return hard; }

const SceneKind& scene_kind(std::string_view name) {
  for (const auto kinds : {battle_scenes(), hard_scenes()}) {
    for (const SceneKind& kind : kinds) {
      if (kind.name == name) return kind;
    }
  }
  throw Error("there is no scene called {}", name);
}

}  // namespace myriad::collide
