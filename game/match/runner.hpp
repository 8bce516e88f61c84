#pragma once

#include <functional>
#include <memory>

#include "game/match/match.hpp"

namespace myriad::match {

/// Runs a match on its own thread, so that the next ticks overlap the drawing of the last. A frame goes:
///
///     const Snapshot& snapshot = runner.finish();
///     runner.start([=](Match& match) { match.control(command), match.advance(frame_seconds); });
///     draw(snapshot);
class Runner {
 public:
  /// Publishes the first snapshot. `threads` is for the simulation's parallel loops; 0 is one a core.
  Runner(Match match, int threads);
  ~Runner();

  /// Runs `job` on the match's thread, and then publishes. The job before must have been finished.
  void start(std::function<void(Match&)> job);

  /// False while a job is running, when `finish` would wait.
  bool ready() const;

  /// Waits for the job, if there is one, and throws what it threw. The snapshot is good until the next call.
  const Snapshot& finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myriad::match
