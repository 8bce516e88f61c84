#include "game/match/history.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

namespace myriad::match {
namespace {

constexpr sim::Tick first_interval = 4 * sim::ticks_per_second;
constexpr sim::Tick longest_history = 3600 * sim::ticks_per_second;
/// So that a huge battle, which keeps only two copies, still has a recent one to forget the start for.
constexpr sim::Tick longest_interval = longest_history / 4;

std::optional<MarkKind> mark_for(const content::Content& content, const sim::Event& event) {
  if (event.kind == sim::EventKind::part_destroyed) {
    const bool turret = content.ships[event.type].parts[event.part].kind == content::PartKind::turret;
    return turret ? std::nullopt : std::optional(MarkKind::part);
  }
  if (event.kind != sim::EventKind::kill) return std::nullopt;
  if (content::is_capital(content.ships[event.type].ship_class)) return MarkKind::capital;
  if (event.at_seat != sim::no_seat) return MarkKind::own_death;
  return event.points > 0 ? std::optional(MarkKind::own_kill) : std::nullopt;
}

}  // namespace

History::History(const sim::World& first, std::size_t budget_bytes)
    : budget_bytes_(budget_bytes), interval_(first_interval), copies_{first}, timeline_{first.tick, first.tick} {}

void History::record(const sim::World& world, const sim::Command& command, std::span<const sim::Event> events) {
  assert(world.tick == timeline_.end + 1);
  timeline_.end = world.tick;
  commands_.push_back(command);
  for (const sim::Event& event : events) {
    if (const auto kind = mark_for(content_of(world), event))
      timeline_.marks.push_back({event.tick, *kind, event.side});
  }
  if (world.tick - copies_.back().tick >= interval_) keep_copy(world);
  if (commands_.size() > longest_history) forget_the_start();
}

void History::keep_copy(const sim::World& world) {
  while (copies_.size() > 1 && copy_bytes() + state_bytes(world) > budget_bytes_) {
    // Every second copy goes, and they come half as often from now on.
    const std::size_t kept = (copies_.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index) copies_[index] = std::move(copies_[2 * index]);
    copies_.resize(kept);
    interval_ = std::min(2 * interval_, longest_interval);
  }
  copies_.push_back(world);
}

void History::forget_the_start() {
  copies_.erase(copies_.begin());
  commands_.erase(commands_.begin(), commands_.begin() + (copies_.front().tick - timeline_.start));
  timeline_.start = copies_.front().tick;
  std::erase_if(timeline_.marks, [&](const Mark& mark) { return mark.tick < timeline_.start; });
}

void History::cut(sim::Tick tick) {
  if (tick >= timeline_.end) return;
  timeline_.end = tick;
  timeline_.rewound = true;
  commands_.resize(tick - timeline_.start);
  std::erase_if(copies_, [&](const sim::World& copy) { return copy.tick > tick; });
  std::erase_if(timeline_.marks, [&](const Mark& mark) { return mark.tick > tick; });
}

void History::begin_again(const sim::World& first) {
  const bool rewound = timeline_.rewound;
  *this = History(first, budget_bytes_);
  timeline_.rewound = rewound;
}

const sim::World& History::copy_before(sim::Tick tick) const {
  return *std::prev(std::ranges::upper_bound(copies_, tick, {}, &sim::World::tick));
}

std::size_t History::copy_bytes() const {
  std::size_t bytes = 0;
  for (const sim::World& copy : copies_) bytes += state_bytes(copy);
  return bytes;
}

}  // namespace myriad::match
