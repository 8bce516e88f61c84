#pragma once

#include <memory>
#include <span>

#include "game/content/content.hpp"
#include "game/match/options.hpp"
#include "game/match/snapshot.hpp"
#include "game/sim/command.hpp"

namespace myriad::sim {
struct World;
}

namespace myriad::match {

/// One battle, from its first tick on. Use it from one thread at a time.
class Match {
 public:
  /// Throws an Error if the options name no mission or are out of range.
  Match(std::shared_ptr<const content::Content> content, const Options& options);
  Match(Match&&) noexcept;
  Match& operator=(Match&&) noexcept;
  ~Match();

  /// The person's input, as often as it is read. Presses and short taps wait until a tick consumes them.
  /// With a scripted pilot in the seat it is ignored.
  void control(const sim::Command& command);

  /// Runs one tick, and returns how long it took.
  const sim::Profile& tick();

  /// Runs the ticks that fall due in `real_seconds`, at the time scale, and returns how many. Catching up is capped:
  /// a machine that cannot keep up gets slow motion.
  int advance(double real_seconds);

  /// Goes to a tick on the timeline, for about `budget_ms` at a time. Call it again until it returns true, or stop
  /// wherever it has got to. Before the timeline's end, ticks replay the recorded commands and `advance` stops there.
  bool seek(sim::Tick goal, double budget_ms);

  /// Makes the present tick the timeline's end, so that the battle goes on differently from here.
  void take_over();

  /// Goes back to the last checkpoint, with the score and the clock as they were there, and every life. Unlike a
  /// rewound run this one still earns medals, but its deaths stay on its record. Does nothing if there is none.
  void restart_from_checkpoint();

  /// Overwrites `snapshot`, reusing its memory. Only the newest events are kept for one who seldom asks.
  void publish(Snapshot& snapshot);

  /// Of the movers' hash, in metres. 0: automatic. It changes the speed, never the battle.
  void set_cell_size(float metres);

  const sim::World& world() const;
  sim::Tick ticks() const;
  sim::Winner winner() const;
  /// Of the last tick alone.
  std::span<const sim::Event> last_events() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myriad::match
