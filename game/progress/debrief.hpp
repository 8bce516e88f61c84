#pragma once

#include "game/match/options.hpp"
#include "game/match/snapshot.hpp"
#include "game/progress/progress.hpp"

namespace myriad::progress {

/// Only a fair run earns a score or a medal. A rewound win still opens the way on; the others leave no trace.
enum class Standing : std::uint8_t { fair, rewound, scripted, altered };

/// A run as it ended, and what it earned. It points into the snapshot's stage.
struct Debrief {
  match::Outcome outcome;
  sim::Record record;
  sim::Tick ticks = 0;
  Standing standing = Standing::fair;

  /// It beat the score of an earlier win.
  bool best_score = false;
  /// In survival: the table of high scores, and this run's place in it.
  std::vector<HighScore> table;
  std::optional<std::size_t> rank;
  /// The titles of the ships and weapons that it unlocked.
  std::vector<std::string> unlocked;
  /// The missions that follow from this one and are yet to be won.
  std::vector<const content::Mission*> next;
};

/// Enters Snapshot::run in `progress`. One that has no outcome was given up, and can still earn a high score.
/// `time` is as in HighScore.
Debrief record_run(Progress& progress, const match::Snapshot& snapshot, const match::Options& options,
                   const std::string& time);

}  // namespace myriad::progress
