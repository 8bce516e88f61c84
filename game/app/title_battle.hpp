#pragma once

#include "game/app/battle.hpp"
#include "game/app/frame.hpp"
#include "game/ui/front/film.hpp"

namespace myriad::app {

/// The battle behind the title screen, and the next one when that is over.
class TitleBattle {
 public:
  /// With `measuring` it loads at once and runs a tick a frame, so that every run draws the same frames.
  TitleBattle(int threads, bool measuring) : threads_(threads), measuring_(measuring) {}

  // In each frame of the title, in this order. The first throws an Error if a file is faulty.
  void load(const std::shared_ptr<const content::Content>& content, Views& views);
  /// Covers the picture until there is one, and at the film's cuts.
  void draw_curtain(const ui::Canvas& canvas) const;
  /// Nothing until it has loaded.
  std::optional<view::ViewStatistics> draw(const Frame& frame, Views& views);

  /// Gives the battle up, before its view is used for another.
  void rest() { battle_.reset(); }

 private:
  int threads_;
  bool measuring_;
  std::uint64_t seed_ = 1;
  std::optional<Battle> battle_;
  ui::Film film_;
  bool over_ = false;
  float shown_seconds_ = 0;
};

}  // namespace myriad::app
