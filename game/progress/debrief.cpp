#include "game/progress/debrief.hpp"

#include <algorithm>

#include "game/progress/career.hpp"

namespace myriad::progress {
namespace {

using content::Mission;

Standing standing_of(const match::Snapshot& snapshot, const match::Options& options) {
  const sim::Setup& setup = options.setup;
  const sim::Setup plain;
  const bool altered = setup.ships || setup.fleet_sizes != plain.fleet_sizes || setup.carriers != plain.carriers ||
                       setup.rocks > 0 || !setup.clumps;
  if (options.pilot != match::PilotKind::person) return Standing::scripted;
  if (altered && !is_skirmish(*snapshot.mission)) return Standing::altered;
  return snapshot.timeline.rewound ? Standing::rewound : Standing::fair;
}

/// Those of the mission's rewards that no mission won so far has given.
template <class Item>
void list_unlocks(const Career& career, const Mission& mission, std::vector<std::uint16_t> content::Chapter::* rewards,
                  const std::vector<Item>& items, Debrief& debrief) {
  for (const std::uint16_t id : (*mission.chapter).*rewards) {
    const auto gave_it = [&](const Mission* other) {
      return career.victory_in(*other) != nullptr && std::ranges::contains((*other->chapter).*rewards, id);
    };
    if (std::ranges::none_of(campaign_of(career.content), gave_it)) debrief.unlocked.push_back(items[id].title);
  }
}

void record_victory(Progress& progress, const match::Snapshot& snapshot, content::Difficulty difficulty,
                    Debrief& debrief) {
  const Mission& mission = *snapshot.mission;
  const Career career{*snapshot.content, progress};
  list_unlocks(career, mission, &content::Chapter::ships, career.content.ships, debrief);
  list_unlocks(career, mission, &content::Chapter::weapons, career.content.weapons, debrief);

  Victory victory;
  if (debrief.standing == Standing::fair) {
    victory = {debrief.outcome.medal, difficulty, debrief.outcome.bonus, debrief.record.score,
               debrief.ticks / sim::ticks_per_second};
  }
  const Victory* before = career.victory_in(mission);
  const std::optional<std::uint32_t> old_score = before != nullptr ? std::optional(before->score) : std::nullopt;
  add_victory(progress, mission.name, victory);
  debrief.best_score = old_score && career.victory_in(mission)->score > *old_score;
  for (const Mission* ahead : career.missions_ahead()) {
    if (std::ranges::contains(ahead->chapter->needs, mission.name)) debrief.next.push_back(ahead);
  }
}

}  // namespace

Debrief record_run(Progress& progress, const match::Snapshot& snapshot, const match::Options& options,
                   const std::string& time) {
  const Mission& mission = *snapshot.mission;
  const match::RunSummary& run = snapshot.run;
  Debrief debrief{run.outcome.value_or(match::Outcome{.waves = run.waves_cleared}), run.record, run.ticks,
                  standing_of(snapshot, options)};
  if (debrief.standing != Standing::fair) debrief.outcome.medal = content::Medal::none;

  if (mission.chapter && debrief.outcome.won && debrief.standing <= Standing::rewound) {
    record_victory(progress, snapshot, options.setup.difficulty, debrief);
  }
  if (mission.survival && debrief.standing == Standing::fair && run.record.score > 0) {
    debrief.rank = add_score(progress, mission.name,
                             {run.record.score, debrief.outcome.waves, run.record.kills, options.setup.difficulty,
                              snapshot.content->ships[run.ship_type].title, time});
  }
  if (const auto table = progress.scores.find(mission.name); table != progress.scores.end())
    debrief.table = table->second;
  return debrief;
}

}  // namespace myriad::progress
