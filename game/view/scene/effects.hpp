#pragma once

#include <vector>

#include "game/view/scene/particles.hpp"

namespace myriad::view {

/// Turns what happens in a battle into effects, and keeps those that are alive within the budget.
class Effects {
 public:
  /// Borrows all three.
  Effects(const Looks& looks, const Cast& cast, const Budget& budget)
      : looks_(&looks), cast_(&cast), budget_(&budget) {}

  /// Starts the effects of the snapshot's events, and the smoke and flames of the ticks after `since`.
  /// Those too small to be seen from `eye` are left out.
  void observe(const match::Snapshot& snapshot, sim::Tick since, const glm::vec3& eye);

  void add_to(const Frame& frame);

  /// The light on a ship's rim from its latest hit.
  glm::vec3 flash_on(sim::ShipId ship, float seconds) const;

  std::size_t size() const { return effects_.size(); }

 private:
  struct Flash {
    float start = 0;
    glm::vec3 colour{0};
  };

  void observe(const match::Snapshot& snapshot, const sim::Event& event);
  void observe_smoke(const match::Snapshot& snapshot, sim::Tick since);
  void observe_flames(const match::Snapshot& snapshot, sim::Tick since);
  void start(Effect effect);
  float pixels_of(const Effect& effect) const;

  const Looks* looks_;
  const Cast* cast_;
  const Budget* budget_;
  std::vector<Effect> effects_;
  /// By the ship's slot.
  std::vector<Flash> flashes_;
  glm::vec3 eye_{0};
  Thinning thinning_;
};

}  // namespace myriad::view
