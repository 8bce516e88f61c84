#include "tools/bench/race.hpp"

#include <algorithm>
#include <iterator>

#include "engine/collision/contact.hpp"
#include "engine/collision/distance.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/timing.hpp"
#include "tools/bench/contender.hpp"

namespace myriad::bench {
namespace {

constexpr int timed_step_count = 31;
constexpr int checked_step = 2;
// Someone who is this slow gets no more steps than `checked_step` needs.
constexpr double patience_ms = 150;
constexpr float graze_metres = 0.01F;

struct Entrant {
  std::size_t column;
  MakeContender make;
  /// Beyond this it takes minutes.
  std::size_t most_boxes;
};

constexpr std::array entrants{Entrant{0, make_myriad, SIZE_MAX},
                              Entrant{1, make_bullet_deferred, 100'000},
                              Entrant{1, make_bullet_incremental, 10'000},
                              Entrant{2, make_fcl, 100'000},
                              Entrant{3, make_ode_sweep_and_prune, 100'000},
                              Entrant{3, make_ode_hash, 1'000},
                              Entrant{4, make_linked_grid, 100'000},
                              Entrant{5, make_textbook_hash, 100'000},
                              Entrant{6, make_brute_force, 10'000}};

void require_same_pairs(const collide::Scene& scene, const Pairs& ours, const Pairs& theirs, std::string_view peer) {
  Pairs disputed;
  std::ranges::set_symmetric_difference(ours, theirs, std::back_inserter(disputed));
  for (const auto [first, second] : disputed) {
    const collision::Body a = body_at(scene[first], checked_step);
    const collision::Body b = body_at(scene[second], checked_step);
    const std::optional<collision::Contact> contact = find_contact(a, b);
    if ((contact ? contact->depth : find_gap(a, b).distance) > graze_metres) {
      throw Error("{} disagrees about boxes {} and {}", peer, first, second);
    }
  }
}

double median_step_ms(Contender& contender, Pairs& checked_pairs) {
  std::vector<double> ms;
  double total_ms = 0;
  for (int step = 0; step < timed_step_count && (step <= checked_step || total_ms < patience_ms); ++step) {
    contender.pose(step);
    const Stopwatch stopwatch;
    contender.step();
    total_ms += ms.emplace_back(stopwatch.elapsed_ms());
    if (step == checked_step) checked_pairs = contender.pairs();
  }
  return percentile(ms, 0.5);
}

}  // namespace

double Times::lead() const { return std::min({ms[1].value(), ms[2].value(), ms[3].value()}) / ms[0].value(); }

Times race(const collide::Scene& scene, int rounds) {
  Times best;
  with_threads(1, [&] {
    Pairs ours;
    Pairs theirs;
    for (int round = 0; round < rounds; ++round) {
      for (const auto& [column, make, most_boxes] : entrants) {
        if (scene.size() > most_boxes) continue;
        const double ms = median_step_ms(*make(scene), column == 0 ? ours : theirs);
        if (column != 0) require_same_pairs(scene, ours, theirs, columns[column]);
        best.ms[column] = std::min(ms, best.ms[column].value_or(ms));
      }
    }
  });
  return best;
}

}  // namespace myriad::bench
