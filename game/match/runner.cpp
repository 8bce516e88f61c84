#include "game/match/runner.hpp"

#include <array>
#include <cassert>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "engine/core/parallel.hpp"

namespace myriad::match {

struct Runner::State {
  using Task = std::packaged_task<void()>;

  /// An empty task ends the thread.
  void post(Task task) {
    const std::lock_guard lock(mutex);
    waiting = std::move(task);
    posted.notify_one();
  }

  Task take() {
    std::unique_lock lock(mutex);
    posted.wait(lock, [&] { return waiting.has_value(); });
    return *std::exchange(waiting, std::nullopt);
  }

  void serve() {
    for (Task task = take(); task.valid(); task = take()) task();
  }

  Match match;
  /// One is shown while the other is written.
  std::array<Snapshot, 2> snapshots{};
  std::size_t shown = 0;
  std::mutex mutex{};
  std::condition_variable posted{};
  std::optional<Task> waiting{};
  std::future<void> done{};
  std::thread thread{};
};

Runner::Runner(Match match, int threads) : state_(new State{std::move(match)}) {
  State& state = *state_;
  state.match.publish(state.snapshots[state.shown]);
  state.thread = std::thread([&state, threads] { with_threads(threads, [&] { state.serve(); }); });
}

Runner::~Runner() {
  if (state_->done.valid()) state_->done.wait();
  state_->post({});
  state_->thread.join();
}

void Runner::start(std::function<void(Match&)> job) {
  State& state = *state_;
  assert(!state.done.valid());
  State::Task task([&state, work = std::move(job)] {
    Snapshot& hidden = state.snapshots[1 - state.shown];
    hidden.movers.reset();
    work(state.match);
    state.match.publish(hidden);
  });
  state.done = task.get_future();
  state.post(std::move(task));
}

bool Runner::ready() const {
  return !state_->done.valid() || state_->done.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

const Snapshot& Runner::finish() {
  State& state = *state_;
  if (state.done.valid()) {
    state.done.get();
    state.shown = 1 - state.shown;
  }
  return state.snapshots[state.shown];
}

}  // namespace myriad::match
