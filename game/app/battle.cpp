#include "game/app/battle.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/timing.hpp"
#include "game/ui/screens/upgrade.hpp"

namespace myriad::app {
namespace {

/// The view watches the end of a skip, so that the first frame has its trails and explosions.
constexpr sim::Tick watched_ticks = 6 * sim::ticks_per_second;
constexpr double watching_ms_a_frame = 80;
/// A battle that nobody wins is not waited for.
constexpr sim::Tick longest_wait_ticks = 3600 * sim::ticks_per_second;

}  // namespace

Battle::Battle(std::shared_ptr<const content::Content> content, match::Options options, ui::ScreenId skip_to)
    : options_(std::move(options)),
      skip_to_(skip_to),
      skip_ticks_(content::to_ticks(options_.skip_seconds)),
      making_(std::async(std::launch::async,
                         [this, content = std::move(content)] { return match::Match(content, options_); })) {}

bool Battle::is_being_made() const {
  return making_.valid() && making_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Battle::make() {
  if (making_.valid()) runner_.emplace(making_.get(), options_.threads);
}

void Battle::skip(match::Match& match) {
  const auto tick_until = [&](std::function_ref<bool()> done) {
    while (!cancelled_ && !done()) {
      match.tick();
      skipped_ = match.ticks();
    }
  };
  const auto over = [&] { return match.winner() != sim::Winner::none || match.ticks() >= longest_wait_ticks; };
  tick_until([&] { return match.ticks() + watched_ticks >= skip_ticks_; });
  if (skip_to_ == ui::ScreenId::results) tick_until(over);
  if (skip_to_ == ui::ScreenId::upgrade) {
    match::Snapshot snapshot;
    tick_until([&] {
      match.publish(snapshot);
      return over() || !snapshot.mission->survival || ui::has_offer(snapshot.huds.front());
    });
  }
}

bool Battle::load(Views& views, bool wait) {
  // Making the view holds up a frame, so the one before must have said why.
  if (step_ == Step::announcing) {
    step_ = Step::making;
    if (!wait) return false;
  }
  if (step_ == Step::making) {
    if (!wait && is_being_made()) return false;
    make();
    const match::Snapshot& first = runner_->finish();
    runner_->start([this](match::Match& match) { skip(match); });
    views.for_battle(first);
    step_ = Step::skipping;
  }
  if (step_ == Step::skipping) {
    if (!wait && !runner_->ready()) return false;
    step_ = Step::watching;
  }
  for (const Stopwatch watch; step_ == Step::watching && (wait || watch.elapsed_ms() < watching_ms_a_frame);) {
    skipped_ = catch_up(views).tick;
    if (skipped_ >= skip_ticks_) step_ = Step::ready;
    if (step_ != Step::ready) runner_->start([](match::Match& match) { match.tick(); });
  }
  return is_loaded();
}

std::optional<float> Battle::share_loaded() const {
  if (skipped_ == 0 || skipped_ > skip_ticks_) return std::nullopt;
  return static_cast<float>(skipped_) / static_cast<float>(skip_ticks_);
}

const match::Snapshot& Battle::catch_up(Views& views) {
  const match::Snapshot& snapshot = runner_->finish();
  if (std::exchange(observed_, snapshot.serial) != snapshot.serial) views.for_battle(snapshot).observe(snapshot);
  return snapshot;
}

void Battle::start(const ui::Wishes& wishes, float seconds) {
  if (has_work_for_match(wishes)) runner_->start([=](match::Match& match) { carry_out(wishes, seconds, match); });
}

}  // namespace myriad::app
