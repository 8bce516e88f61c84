#include "game/app/title_battle.hpp"

#include <algorithm>

namespace myriad::app {
namespace {

constexpr std::uint32_t title_ships = 600;
/// By then the fleets have met.
constexpr float title_skip_seconds = 13;
constexpr float fade_seconds = 0.5F;

}  // namespace

void TitleBattle::draw_curtain(const ui::Canvas& canvas) const {
  const float darkness =
      std::max(battle_ && battle_->is_loaded() ? film_.darkness() : 1, 1 - shown_seconds_ / fade_seconds);
  if (darkness > 0) canvas.box({0, 0}, canvas.size() + 1.F, ui::faded(ui::colour::shade, darkness));
}

void TitleBattle::load(const std::shared_ptr<const content::Content>& content, Views& views) {
  if (over_ && film_.darkness() > 0.5F) rest();
  if (!battle_) {
    battle_.emplace(content, match::Options{.setup = {.ships = title_ships, .seed = seed_++},
                                            .pilot = match::PilotKind::ace,
                                            .threads = threads_,
                                            .skip_seconds = title_skip_seconds});
    film_ = {};
    over_ = false;
    shown_seconds_ = measuring_ ? fade_seconds : 0;
  }
  battle_->load(views, measuring_);
}

std::optional<view::ViewStatistics> TitleBattle::draw(const Frame& frame, Views& views) {
  if (!battle_ || !battle_->is_loaded()) return std::nullopt;
  const match::Snapshot& snapshot = battle_->catch_up(views);
  battle_->start({.pace = {.speed = 1, .step = measuring_}}, frame.seconds);
  over_ = snapshot.winner != sim::Winner::none;
  shown_seconds_ += frame.seconds;

  view::ViewRequest request;
  frame.fit(request);
  film_.direct(snapshot, frame.seconds, request);
  view::BattleView& view = views.for_battle(snapshot);
  view.draw(snapshot, request);
  return view.statistics();
}

}  // namespace myriad::app
