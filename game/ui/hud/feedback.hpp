#pragma once

#include <string>
#include <vector>

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// A line that shows for a moment.
struct Notice {
  std::string text;
  Colour colour = colour::ink;
  float age = 0;
};

/// Answers what has just happened: the player's hits and kills, harm taken and from where, and the carriers' losses.
class Feedback {
 public:
  /// Call once a frame. It reads each snapshot's events once.
  void update(const Scene& scene);
  /// The news is listed down the left, from `news_top`.
  void draw(const Scene& scene, const Lens& lens, glm::vec2 reticle, float news_top) const;

  /// What the player has just done, and news of the battle. The newest is last.
  const std::vector<Notice>& awards() const { return awards_; }
  const std::vector<Notice>& news() const { return news_; }

 private:
  struct Blow {
    /// From the ship towards what struck it.
    glm::vec3 from{0};
    bool on_hull = false;
    float age = 0;
  };

  void note_orders(const match::Hud& hud);
  void note_deed(const Scene& scene, const sim::Event& event);
  void note_harm(const Scene& scene, const sim::Event& event);
  void note_mission(const Scene& scene, const sim::Event& event);
  void note_news(const Scene& scene, const sim::Event& event);

  std::optional<std::uint64_t> serial_;
  std::optional<sim::Power> power_;
  std::optional<sim::WingOrder> wing_order_;
  Colour hit_colour_ = colour::ink;
  float since_hit_ = 1;
  float since_kill_ = 1;
  std::vector<Blow> blows_;
  std::vector<Notice> awards_;
  std::vector<Notice> news_;
  /// At most one, in large letters.
  std::vector<Notice> banners_;
};

}  // namespace myriad::ui
