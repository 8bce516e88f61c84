#include "tools/sim/story_log.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "game/match/publish.hpp"

namespace myriad {

std::string StoryLog::news(const sim::World& world) {
  match::MissionHud now;
  match::read_mission_hud(world, world.seats[0], now);
  std::string lines;
  const auto tell = [&](std::string_view what, std::string_view text) {
    const std::uint32_t seconds = world.tick / sim::ticks_per_second;
    lines += std::format("{}:{:02} {}: {}\n", seconds / 60, seconds % 60, what, text);
  };
  for (const match::Goal& goal : now.goals) {
    constexpr std::array status_names{"", "objective", "done", "failed"};
    const auto is_same = [&](const match::Goal& old) {
      return old.text.data() == goal.text.data() && old.status == goal.status;
    };
    if (std::ranges::none_of(last_.goals, is_same)) tell(status_names[std::to_underlying(goal.status)], goal.text);
  }
  if (now.radio && (!last_.radio || last_.radio->text != now.radio->text)) tell(now.radio->speaker, now.radio->text);
  if (now.checkpoint_age == 0.0F) tell("checkpoint", "reached");
  if (now.wave && last_.wave && last_.wave->starts_in && !now.wave->starts_in) {
    tell("wave", std::format("{}, of {} ships", now.wave->number, now.wave->enemies));
  }
  const std::uint32_t deaths = world.seats[0].record.deaths;
  if (std::exchange(deaths_, deaths) != deaths) tell("player", "shot down");
  last_ = std::move(now);
  return lines;
}

}  // namespace myriad
