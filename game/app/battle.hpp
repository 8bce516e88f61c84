#pragma once

#include <atomic>
#include <future>

#include "game/app/views.hpp"
#include "game/match/runner.hpp"
#include "game/ui/wishes.hpp"

namespace myriad::app {

/// A match on its own thread, from the moment that it is asked for. Loading goes on between frames.
class Battle {
 public:
  /// Skipping can also go on to the moment that a screen needs: the results, or a choice of upgrade.
  Battle(std::shared_ptr<const content::Content> content, match::Options options,
         ui::ScreenId skip_to = ui::ScreenId::flight);
  ~Battle() { cancel(); }

  /// Waits until the match has been made, and throws an Error if its options are wrong.
  void make();
  /// Works on it for a moment, or with `wait` to the end. Returns whether it can be played.
  bool load(Views& views, bool wait);
  bool is_loaded() const { return step_ == Step::ready; }
  /// Of the skip, once that has begun.
  std::optional<float> share_loaded() const;
  void cancel() { cancelled_ = true; }
  /// While it is, destroying it would wait.
  bool is_being_made() const;

  /// Waits for the ticks that were started, and shows them to the view.
  const match::Snapshot& catch_up(Views& views);
  /// Waits for the ticks that were started, without the view.
  const match::Snapshot& finish_ticks() { return runner_->finish(); }

  /// Sets this frame's ticks running, while the last ones are drawn.
  void start(const ui::Wishes& wishes, float seconds);

  const match::Options& options() const { return options_; }

 private:
  enum class Step : std::uint8_t { announcing, making, skipping, watching, ready };

  void skip(match::Match& match);

  match::Options options_;
  ui::ScreenId skip_to_;
  sim::Tick skip_ticks_;
  Step step_ = Step::announcing;
  std::optional<std::uint64_t> observed_;
  std::atomic<bool> cancelled_ = false;
  std::atomic<sim::Tick> skipped_ = 0;
  std::future<match::Match> making_;
  std::optional<match::Runner> runner_;
};

}  // namespace myriad::app
