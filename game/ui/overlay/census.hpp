#pragma once

#include <array>
#include <memory>
#include <optional>

#include "game/sim/movers.hpp"

namespace myriad::ui {

/// How the movers are spread over the hash's cells.
struct Occupancy {
  std::size_t cells = 0;
  std::size_t fullest = 0;
  /// The cells with 1, 2, 3 and so on occupants. The last counts all fuller ones too.
  std::array<std::size_t, 12> histogram{};
};

Occupancy occupancy_of(const collision::Space& space);

/// One of the 15 axes on which two boxes' shadows do not meet.
struct Separation {
  /// 0 to 2 are the normals of a's faces, 3 to 5 those of b's, and the rest cross an edge of each.
  int index = 0;
  /// From a towards b.
  glm::vec3 axis{0};
  /// Where the shadows end and begin, along the axis from a's centre.
  float a_ends = 0;
  float b_begins = 0;

  float gap() const { return b_begins - a_ends; }
};

/// The one with the widest gap, if any. It casts the corners' shadows as a textbook does, to explain and not for speed.
std::optional<Separation> find_separation(const collision::Body& a, const collision::Body& b);

constexpr std::uint64_t pairs_among(std::uint64_t bodies) { return bodies == 0 ? 0 : bodies * (bodies - 1) / 2; }

/// Tries every pair of one tick's movers, and compares the collisions with those that the hash found. A large battle
/// has a thousand million pairs, so it works in slices.
class BruteForceCheck {
 public:
  explicit BruteForceCheck(std::shared_ptr<const sim::Movers> movers);

  void work(double budget_ms);
  /// From 0 to 1.
  float progress() const;
  bool done() const { return next_ == movers_->bodies.size(); }

  // Good once it is done.
  bool agrees() const { return found_ == by_hash_; }
  std::size_t collisions() const { return found_.size(); }
  double brute_force_ms() const { return spent_ms_; }
  double hash_ms() const;

 private:
  std::shared_ptr<const sim::Movers> movers_;
  /// Centre and radius, round each body and its motion.
  std::vector<glm::vec4> spheres_;
  std::vector<collision::Pair> by_hash_;
  std::vector<collision::Pair> found_;
  std::size_t next_ = 0;
  double spent_ms_ = 0;
};

}  // namespace myriad::ui
