#include <nlohmann/json.hpp>

#include <print>

#include "engine/collision/simd.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/timing.hpp"
#include "tools/collide/options.hpp"
#include "tools/collide/stage.hpp"

namespace myriad::collide {
namespace {

void print_pairs(Stage& stage, int step) {
  stage.pose(step);
  for (const auto [a, b] : stage.in_scene_order(stage.step())) std::println("{} {}", a, b);
}

void print_timings(Stage& stage, int steps) {
  std::vector<double> step_ms;
  std::vector<double> bounds_ms;
  std::vector<double> cells_ms;
  std::vector<double> pairs_ms;
  std::size_t pairs = 0;
  std::size_t sat_tests = 0;
  const collision::StepCounts& counts = stage.space().counts();
  for (int step = 0; step < steps; ++step) {
    stage.pose(step);
    const Stopwatch stopwatch;
    pairs += stage.step().size();
    step_ms.push_back(stopwatch.elapsed_ms());
    bounds_ms.push_back(counts.bounds_ms);
    cells_ms.push_back(counts.cells_ms);
    pairs_ms.push_back(counts.pairs_ms);
    sat_tests += counts.sat_tests;
  }
  const nlohmann::ordered_json report{{"movers", counts.movers},
                                      {"statics", counts.statics},
                                      {"pairs_total", pairs},
                                      {"sat_tests_total", sat_tests},
                                      {"step_ms_median", percentile(step_ms, 0.5)},
                                      {"step_ms_p99", percentile(step_ms, 0.99)},
                                      {"bounds_ms_median", percentile(bounds_ms, 0.5)},
                                      {"cells_ms_median", percentile(cells_ms, 0.5)},
                                      {"pairs_ms_median", percentile(pairs_ms, 0.5)},
                                      {"cell_size", counts.cell_size}};
  std::println("{}", report.dump());
}

void run(const Options& options) {
  const Scene scene =
      parse_scene(read_file(options.scene_file), options.scene_file, options.pairs_at.value_or(options.steps - 1));
  Stage stage(scene);
  stage.space().set_cell_size(options.cell_size);
  if (options.pairs_at) {
    print_pairs(stage, *options.pairs_at);
  } else {
    print_timings(stage, options.steps);
  }
}

}  // namespace
}  // namespace myriad::collide

int main(int argc, char** argv) {
  using namespace myriad;
  return report_errors("myriad-collide", [&] {
    if (const auto options = collide::parse_options(argc, argv)) {
      collision::with_instruction_set(options->instruction_set,
                                      [&] { with_threads(options->threads, [&] { collide::run(*options); }); });
    }
    return 0;
  });
}
