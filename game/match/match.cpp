#include "game/match/match.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "engine/core/timing.hpp"
#include "game/match/history.hpp"
#include "game/match/mover_pool.hpp"
#include "game/match/publish.hpp"
#include "game/match/scripted_pilot.hpp"
#include "game/sim/step.hpp"

namespace myriad::match {
namespace {

/// One call to advance runs no more ticks than this, and starts none after this long. A replay may run faster.
constexpr double most_live_ticks = 15;
constexpr double most_replayed_ticks = 120;
constexpr double catch_up_ms = 30;
/// A frame time that is a whole tick, but for rounding, counts as one.
constexpr double tick_tolerance = 1e-6;
constexpr std::size_t most_events = 1U << 16U;

/// Keeps what a person did between two ticks, however many frames that took.
class Latch {
 public:
  void add(const sim::Command& command) {
    const sim::Command waiting = next_;
    next_ = held_ = command;
    next_.presses.add(waiting.presses);
    next_.guns = command.guns || tapped_;
    tapped_ = next_.guns;
    if (!command.next_class) next_.next_class = waiting.next_class;
    if (!command.upgrade) next_.upgrade = waiting.upgrade;
    if (!command.jump_into) next_.jump_into = waiting.jump_into;
    if (command.order.squadron == sim::no_squadron) next_.order = waiting.order;
  }

  sim::Command take() {
    held_.presses = {};
    held_.next_class = {};
    held_.jump_into = {};
    held_.order = {};
    held_.upgrade = {};
    tapped_ = false;
    return std::exchange(next_, held_);
  }

 private:
  sim::Command next_;
  sim::Command held_;
  bool tapped_ = false;
};

}  // namespace

struct Match::State {
  State(std::shared_ptr<const content::Content> content, const Options& options)
      : world(sim::make_world(sim::make_stage(std::move(content), options.setup))), history(world) {
    if (options.pilot != PilotKind::person) pilot.emplace(options.pilot, options.setup.seed);
    index_movers(world, renew_movers());
  }

  bool replaying() const { return world.tick < history.timeline().end; }
  float time_scale() const { return world.seats[0].focusing ? rules_of(world).seat.focus_time_scale : 1; }

  sim::Movers& renew_movers() {
    // Released first, so that they are reused at once unless a snapshot holds them.
    movers.reset();
    movers = mover_pool.acquire();
    movers->space.set_cell_size(cell_size);
    return *movers;
  }

  /// Call it before `world` leaves the end of the timeline, and before reading `run`.
  void update_run() {
    if (!replaying()) run = summarize_run(world);
  }

  sim::Command next_command() {
    const sim::Command persons = latch.take();
    if (replaying()) return history.command_after(world.tick);
    if (!pilot) return persons;
    read_hud(world, 0, hud);
    return pilot->fly(hud);
  }

  sim::World world;
  History history;
  /// The World at each checkpoint so far.
  std::vector<sim::World> checkpoints;
  MoverPool mover_pool;
  /// Of the last tick.
  std::shared_ptr<sim::Movers> movers;
  float cell_size = 0;
  /// At the end of the timeline.
  RunSummary run;
  sim::Workspace workspace;
  Latch latch;
  std::optional<ScriptedPilot> pilot;
  Hud hud;
  std::vector<sim::Event> events;
  /// Game time that has passed and has not been simulated, in ticks. Unset while ticks are run one by one.
  std::optional<double> owed;
  std::uint64_t snapshots = 0;
};

Match::Match(std::shared_ptr<const content::Content> content, const Options& options)
    : state_(std::make_unique<State>(std::move(content), options)) {}
Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;
Match::~Match() = default;

void Match::control(const sim::Command& command) { state_->latch.add(command); }

const sim::Profile& Match::tick() {
  State& state = *state_;
  const bool live = !state.replaying();
  const sim::Command command = state.next_command();
  step(state.world, std::span(&command, 1), state.renew_movers(), state.workspace);
  const std::vector<sim::Event>& events = state.workspace.output.events;
  if (live) state.history.record(state.world, command, events);
  if (live && std::ranges::contains(events, sim::EventKind::checkpoint, &sim::Event::kind)) {
    state.checkpoints.push_back(state.world);
  }
  if (state.events.size() > most_events) state.events.erase(state.events.begin(), state.events.end() - most_events / 8);
  state.events.insert(state.events.end(), events.begin(), events.end());
  state.owed.reset();
  return state.workspace.profile;
}

int Match::advance(double real_seconds) {
  State& state = *state_;
  const bool replay = state.replaying();
  const double passed = std::max(0.0, real_seconds) * state.time_scale() * sim::ticks_per_second;
  double owed = state.owed.value_or(0) + std::min(passed, replay ? most_replayed_ticks : most_live_ticks);
  const Stopwatch watch;
  int ticks = 0;
  // A replay stops at its end, so that the battle never goes on with nobody at the controls.
  for (; owed >= 1 - tick_tolerance && (ticks == 0 || watch.elapsed_ms() < catch_up_ms) && state.replaying() == replay;
       ++ticks) {
    tick();
    owed -= 1;
  }
  // What could not be caught up is let go, which slows the game down.
  state.owed = owed < 1 ? owed : owed - std::floor(owed);
  return ticks;
}

bool Match::seek(sim::Tick goal, double budget_ms) {
  State& state = *state_;
  state.update_run();
  const Timeline& timeline = state.history.timeline();
  goal = std::clamp(goal, timeline.start, timeline.end);
  const sim::World& copy = state.history.copy_before(goal);
  if (goal < state.world.tick || copy.tick > state.world.tick) {
    state.world = copy;
    index_movers(state.world, state.renew_movers());
  }
  const Stopwatch watch;
  while (state.world.tick < goal) {
    tick();
    if (watch.elapsed_ms() >= budget_ms) break;
  }
  state.events.clear();
  state.owed.reset();
  return state.world.tick == goal;
}

void Match::take_over() {
  const sim::Tick now = state_->world.tick;
  state_->history.cut(now);
  std::erase_if(state_->checkpoints, [&](const sim::World& checkpoint) { return checkpoint.tick > now; });
}

void Match::restart_from_checkpoint() {
  State& state = *state_;
  if (state.checkpoints.empty()) return;
  seek(state.history.timeline().end, std::numeric_limits<double>::infinity());
  const std::uint32_t deaths = state.world.seats[0].record.deaths;
  state.world = state.checkpoints.back();
  sim::Seat& seat = state.world.seats[0];
  seat.record.deaths = deaths;
  seat.lives = std::max(seat.lives, state.world.stage->mission->lives);
  state.history.begin_again(state.world);
  state.latch = {};
  index_movers(state.world, state.renew_movers());
}

void Match::publish(Snapshot& snapshot) {
  State& state = *state_;
  read_world(state.world, snapshot);
  snapshot.movers = state.movers;
  state.update_run();
  snapshot.run = state.run;
  snapshot.serial = ++state.snapshots;
  snapshot.blend = static_cast<float>(std::clamp(state.owed.value_or(1), 0.0, 1.0));
  snapshot.time_scale = state.time_scale();
  snapshot.profile = state.workspace.profile;
  snapshot.timeline = state.history.timeline();
  snapshot.events.swap(state.events);
  state.events.clear();
  if (state.pilot || state.replaying()) snapshot.huds[0].autopilot = true;
}

void Match::set_cell_size(float metres) {
  state_->cell_size = metres;
  index_movers(state_->world, state_->renew_movers());
}

const sim::World& Match::world() const { return state_->world; }
sim::Tick Match::ticks() const { return state_->world.tick; }
sim::Winner Match::winner() const { return state_->world.winner; }
std::span<const sim::Event> Match::last_events() const { return state_->workspace.output.events; }

}  // namespace myriad::match
