#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "game/sim/step.hpp"

namespace myriad::sim {

/// The game's own, read once.
const content::Content& game_content();

/// The default battle with everything taken out but the player, at the origin and facing -Z, and the two carriers,
/// which stand still and hold their fire. A test adds what it needs.
class Scene {
 public:
  explicit Scene(const Setup& setup = {}, std::function_ref<void(content::Content&)> edit = [](content::Content&) {});

  /// It flies straight on, and no pilot touches it.
  ShipId add_drone(std::string_view type, const glm::vec3& position, const glm::vec3& forward);
  /// In a squadron of its own, with an AI pilot.
  ShipId add_pilot(std::string_view type, const glm::vec3& position, const glm::vec3& forward, content::Job job);
  void add_wing();

  /// The player's ship, at its cruising speed. The command's aim follows.
  void place_player(const glm::vec3& position, const glm::vec3& forward);
  /// As if a bolt of the player's had landed there.
  void hit(ShipId ship, PartId part, float damage);

  /// With `command`, whose presses are used once. Calls `watch` after each tick.
  void run(float seconds, std::function_ref<void()> watch = [] {});
  void tick() { run(tick_seconds); }

  template <class Column>
  Column& get(ShipId ship) {
    return world.ships.get<Column>(world.ships.find(ship).value());
  }
  template <class Column>
  Column& player() {
    return get<Column>(seat().ship);
  }
  Seat& seat() { return world.seats[0]; }
  Capital& carrier(Side side);
  /// Of the events so far.
  std::ptrdiff_t count(EventKind kind) const;

  World world;
  Command command;
  Movers movers;
  std::vector<Event> events;

 private:
  Workspace workspace_;
};

}  // namespace myriad::sim
