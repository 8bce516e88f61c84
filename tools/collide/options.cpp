#include "tools/collide/options.hpp"

#include "engine/collision/simd.hpp"
#include "engine/core/command_line.hpp"
#include "engine/core/parallel.hpp"

namespace myriad::collide {

std::optional<Options> parse_options(int argc, const char* const* argv) {
  constexpr int max_steps = 10'000'000;
  const std::vector<std::string_view> sets = collision::instruction_sets();
  Options options{.instruction_set = std::string(sets.front())};

  CLI::App app("Finds the overlapping boxes of a scene with the game's collision code.", "myriad-collide");
  app.add_option("scene", options.scene_file,
                 "A box a line: centre, quaternion (w first), half extents, velocity, spin")
      ->required();
  auto* job = app.add_option_group("Job")->require_option(1);
  job->add_option("--pairs-at", options.pairs_at, "Print the pairs at this step")->check(CLI::Range(0, max_steps));
  job->add_option("--steps", options.steps, "Time this many steps and print JSON")->check(CLI::Range(1, max_steps));
  app.add_option("--threads", options.threads, "Default: one a core")->check(CLI::Range(1, max_threads));
  app.add_option("--cell-size", options.cell_size, "In metres. Default: chosen from the boxes");
  app.add_option("--simd", options.instruction_set, "Default: the best that the CPU has")
      ->check(CLI::IsMember(std::vector<std::string>(sets.begin(), sets.end())));
  if (!parse_command_line(app, argc, argv)) return std::nullopt;
  return options;
}

}  // namespace myriad::collide
