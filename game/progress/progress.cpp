#include "game/progress/progress.hpp"

#include <algorithm>
#include <tuple>

namespace myriad::progress {

void add_victory(Progress& progress, const std::string& mission, const Victory& victory) {
  Victory& best = progress.victories[mission];
  best.medal = std::max(best.medal, victory.medal);

  best.bonus = best.bonus || victory.bonus;
  const auto get_rank = [](const Victory& run) {
    return std::tuple(run.seconds.has_value(), run.difficulty, run.score, -std::int64_t{run.seconds.value_or(0)});
  };
  if (get_rank(victory) > get_rank(best))
    best = {best.medal, victory.difficulty, best.bonus, victory.score, victory.seconds};
}

std::optional<std::size_t> add_score(Progress& progress, const std::string& mission, const HighScore& entry) {
  std::vector<HighScore>& table = progress.scores[mission];
  auto place = std::ranges::find(table, entry);
  if (place == table.end()) {
    place = table.insert(std::ranges::upper_bound(table, entry.score, std::greater(), &HighScore::score), entry);
  }
  const auto rank = static_cast<std::size_t>(place - table.begin());
  table.resize(std::min(table.size(), high_scores_kept));
  return rank < table.size() ? std::optional(rank) : std::nullopt;
}

void absorb(Progress& progress, const Progress& other) {
  for (const auto& [mission, victory] : other.victories) add_victory(progress, mission, victory);
  for (const auto& [mission, table] : other.scores) {
    for (const HighScore& entry : table) add_score(progress, mission, entry);
  }
  progress.choices.ships.insert(other.choices.ships.begin(), other.choices.ships.end());
  progress.choices.fits.insert(other.choices.fits.begin(), other.choices.fits.end());
}

}  // namespace myriad::progress
