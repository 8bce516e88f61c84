#include "game/content/campaign.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "engine/core/text.hpp"
#include "game/content/content.hpp"

namespace myriad::content {
namespace {

bool meets(const MedalRule& rule, const Feat& feat) {
  return (feat.bonus || !rule.bonus) && feat.score >= rule.least_score.value_or(0) &&
         feat.deaths <= rule.most_deaths.value_or(feat.deaths) && feat.ticks <= rule.most_ticks.value_or(feat.ticks);
}

}  // namespace

Medal medal_for(const Mission& mission, const Feat& feat) {
  if (!meets(mission.silver, feat)) return Medal::bronze;
  return meets(mission.gold, feat) ? Medal::gold : Medal::silver;
}

std::string describe(const Mission& mission, Medal medal) {
  if (medal <= Medal::bronze) return "Win";
  const MedalRule& rule = medal == Medal::silver ? mission.silver : mission.gold;
  std::vector<std::string> terms;
  if (rule.bonus) terms.emplace_back("meet the bonus goal");
  if (rule.least_score) terms.push_back(std::format("score {}", *rule.least_score));
  if (rule.most_deaths) {
    const std::uint32_t deaths = *rule.most_deaths;
    terms.push_back(deaths == 0 ? "never be shot down"
                                : std::format("lose at most {} ship{}", deaths, deaths == 1 ? "" : "s"));
  }
  if (rule.most_ticks) {
    const std::uint32_t seconds = *rule.most_ticks / ticks_per_second;
    terms.push_back(std::format("finish within {}:{:02}", seconds / 60, seconds % 60));
  }
  std::string text = terms.empty() ? "win" : join_strings(terms, " and ");
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::vector<MedalTerms> list_medal_terms(const Mission& mission) {
  std::vector<MedalTerms> rows{{Medal::bronze, describe(mission, Medal::bronze)}};
  for (const Medal medal : {Medal::silver, Medal::gold}) {
    if ((medal == Medal::silver ? mission.silver : mission.gold) == MedalRule{}) {
      rows.back().medal = medal;
    } else {
      rows.push_back({medal, "+ " + describe(mission, medal)});
    }
  }
  return rows;
}

std::vector<const Mission*> campaign_of(const Content& content) {
  std::vector<const Mission*> missions;
  for (const Mission& mission : content.missions) {
    if (mission.chapter) missions.push_back(&mission);
  }
  std::ranges::stable_sort(missions, {}, [](const Mission* mission) {
    return std::pair(mission->chapter->place.x, mission->chapter->place.y);
  });
  return missions;
}

}  // namespace myriad::content
