#include "tools/bench/reports.hpp"

#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <print>

#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"
#include "engine/core/timing.hpp"
#include "tools/bench/contender.hpp"
#include "tools/bench/race.hpp"
#include "tools/collide/scene_kinds.hpp"
#include "tools/collide/stage.hpp"

namespace myriad::bench {
namespace {

using collide::SceneKind;

void print_header(std::string_view names) {
  std::print("| {} |\n|---", names);
  for (auto bars = std::ranges::count(names, '|'); bars > 0; --bars) std::print("|--:");
  std::println("|");
}

std::string format_microseconds(double ms) {
  if (ms < 0.001) return std::format("{:.2f}", ms * 1000);
  return ms < 0.1 ? std::format("{:.1f}", ms * 1000) : std::format("{:.0f}", ms * 1000);
}

void print_race_header() { print_header(std::format("Scene | Boxes | {} | Lead", join_strings(columns, " | "))); }

void print_race(const SceneKind& kind, int count, const Settings& settings) {
  const Times times = race(kind.make(count, settings.seed), settings.rounds);
  std::print("| {} | {} |", kind.name, count);
  for (const std::optional<double>& ms : times.ms) {
    std::print(" {} |", ms ? format_microseconds(*ms) : "");
  }
  std::println(" {:.1f}× |", times.lead());
  std::fflush(stdout);
}

void print_battles(const Settings& settings) {
  print_race_header();
  for (const int count : {100, 1'000, 10'000, 100'000}) {
    for (const SceneKind& kind : collide::battle_scenes()) print_race(kind, count, settings);
  }
}

void print_hard_cases(const Settings& settings) {
  print_race_header();
  for (const SceneKind& kind : collide::hard_scenes()) print_race(kind, kind.name == "pile" ? 2'000 : 10'000, settings);
  print_race({"empty", nullptr}, 0, settings);
}

void print_dogfight(const Settings& settings) {
  print_race_header();
  print_race(collide::scene_kind("dogfight"), 10'000, settings);
}

void print_curve(const Settings& settings) {
  print_race_header();
  for (const int count : {2, 5, 10, 20, 30, 50, 100, 300, 1'000, 3'000, 10'000, 30'000, 100'000}) {
    print_race(collide::scene_kind("dogfight"), count, settings);
  }
}

std::vector<double> step_times(collide::Stage& stage, int steps, int threads) {
  std::vector<double> ms;
  with_threads(threads, [&] {
    for (int step = 0; step < steps; ++step) {
      stage.pose(step);
      const Stopwatch stopwatch;
      stage.step();
      ms.push_back(stopwatch.elapsed_ms());
    }
  });
  return ms;
}

void print_threads(const Settings& settings) {
  print_header("100,000 boxes | One thread, ms | Two threads, ms | Gain");
  for (const SceneKind& kind : collide::battle_scenes()) {
    const collide::Scene scene = kind.make(100'000, settings.seed);
    collide::Stage stage(scene);
    double one = INFINITY;
    double two = INFINITY;
    for (int round = 0; round < settings.rounds; ++round) {
      one = std::min(one, percentile(step_times(stage, 21, 1), 0.5));
      two = std::min(two, percentile(step_times(stage, 21, 2), 0.5));
    }
    std::println("| {} | {:.2f} | {:.2f} | {:.2f}× |", kind.name, one, two, one / two);
  }
}

void print_spikes(const Settings& settings) {
  print_header("10,000 boxes, 600 steps | Median, ms | 99th percentile, ms | Ratio");
  for (const SceneKind& kind : collide::battle_scenes()) {
    const collide::Scene scene = kind.make(10'000, settings.seed);
    collide::Stage stage(scene);
    const std::vector<double> ms = step_times(stage, 600, 1);
    const double median = percentile(ms, 0.5);
    std::println("| {} | {:.3f} | {:.3f} | {:.2f} |", kind.name, median, percentile(ms, 0.99),
                 percentile(ms, 0.99) / median);
  }
}

void print_million(const Settings& settings) {
  constexpr int count = 1'000'000;
  const auto heap_bytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  print_header("1,000,000 boxes | Nanoseconds a box | Bytes a box");
  for (const char* name : {"dogfight", "furball"}) {
    const collide::Scene scene = collide::scene_kind(name).make(count, settings.seed);
    const double bytes_before = heap_bytes();
    collide::Stage stage(scene);
    const double ms = percentile(step_times(stage, 9, 1), 0.5);
    std::println("| {} | {:.0f} | {:.0f} |", name, ms * 1e6 / count, (heap_bytes() - bytes_before) / count);
  }
}

void print_sweeps(const Settings& settings) {
  const collide::Scene scene = collide::scene_kind("fleet").make(10'000, settings.seed);
  collide::Stage stage(scene);
  stage.pose(0);
  stage.step();
  const auto bullet_rays = make_bullet_rays(scene);

  print_header("30,000 bolts in fleet 10,000 | Myriad, ms | Bullet, ms | Lead");
  for (const float length : {15.F, 150.F, 1500.F}) {
    Random random(settings.seed, 1);
    std::vector<collision::Segment> bolts(30'000);
    for (collision::Segment& bolt : bolts) {
      bolt.from = random.in_cube() * (40 * std::cbrt(10'000.F));
      bolt.to = bolt.from + random.direction() * length;
    }
    std::vector<collision::Hit> hits(bolts.size());
    std::vector<BodyId> their_hits(bolts.size());
    double ours = INFINITY;
    double theirs = INFINITY;
    with_threads(1, [&] {
      for (int round = 0; round < settings.rounds; ++round) {
        Stopwatch stopwatch;
        stage.space().sweep(bolts, hits);
        ours = std::min(ours, stopwatch.lap_ms());
        bullet_rays(bolts, their_hits);
        theirs = std::min(theirs, stopwatch.lap_ms());
      }
    });
    // A bolt that starts inside two boxes, or grazes one, may go either way.
    std::size_t disputed = 0;
    for (std::size_t bolt = 0; bolt < bolts.size(); ++bolt) {
      disputed += (hits[bolt] ? stage.number_of(hits[bolt].body) : collision::no_body) != their_hits[bolt] ? 1 : 0;
    }
    if (disputed > bolts.size() / 1000) throw Error("Bullet disagrees about {} bolts", disputed);
    std::println("| {:.0f} m long | {:.2f} | {:.2f} | {:.1f}× |", length, ours, theirs, theirs / ours);
  }
}

constexpr std::array all_reports{Report{"battles", print_battles}, Report{"hard", print_hard_cases},
                                 Report{"curve", print_curve},     Report{"threads", print_threads},
                                 Report{"spikes", print_spikes},   Report{"million", print_million},
                                 Report{"sweeps", print_sweeps},   Report{"dogfight", print_dogfight}};

}  // namespace

std::span<const Report> reports() { return all_reports; }

}  // namespace myriad::bench
