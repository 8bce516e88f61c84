#pragma once

#include "game/ui/menu/page.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// A run of this length is not given up without a confirmation.
inline constexpr sim::Tick min_ticks_to_confirm_exit = 60 * sim::ticks_per_second;

/// Holds the battle, with a menu, the objectives and the list of controls.
class PauseScreen : public Screen {
 public:
  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& /*scene*/, const Lens& /*lens*/) override {}

 private:
  /// A button that ends the run, and asks first if there is much to lose.
  Row ending(const Scene& scene, std::string label, Exit exit);

  Page page_{Font::menu};
  std::optional<Exit> exit_;
};

}  // namespace myriad::ui
