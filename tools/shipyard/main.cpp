
#include <algorithm>
#include <print>

#include "engine/core/command_line.hpp"
#include "engine/core/error.hpp"
#include "engine/core/timing.hpp"
#include "engine/model/import.hpp"
#include "tools/shipyard/catalogue.hpp"
#include "tools/shipyard/glb.hpp"

namespace myriad::shipyard {
namespace {

/// Reads the file back, so that the figures are those of what the game will load.
void report(const std::filesystem::path& path) {
  std::array<std::size_t, model::level_count> triangles{};
  std::size_t hulls = 0;
  const Stopwatch stopwatch;
  const model::Model model = model::load_model(path);
  const double load_ms = stopwatch.elapsed_ms();
  for (const model::Part& part : model.parts) {
    for (std::size_t level = 0; level < triangles.size(); ++level)
      triangles[level] += part.intact[level].indices.size() / 3;
    hulls += part.hulls.size();
  }
  std::println("{:<22}{:n:>7} triangles {:>3} hulls {:>5} kB, loads in {:.0f} ms", path.stem().string(), triangles,
               hulls, std::filesystem::file_size(path) / 1000, load_ms);
}

int run(int argc, char** argv) {
  const auto makers = catalogue();
  std::filesystem::path folder;
  std::vector<std::string> names;
  CLI::App app("Makes Myriad's ships, weapons and rocks as .glb files.", "myriad-shipyard");
  app.add_option("--out", folder, "The folder to write to, such as assets/models")->required();
  app.add_option("models", names, "The models to make (default: all)")->check(CLI::IsMember(makers));
  if (!parse_command_line(app, argc, argv)) return 0;

  std::filesystem::create_directories(folder);
  for (const auto& [name, make] : makers) {
    if (!names.empty() && !std::ranges::contains(names, name)) continue;
    const std::filesystem::path path = folder / (name + ".glb");
    write_glb(make(), path);
    report(path);
  }
  return 0;
}

}  // namespace
}  // namespace myriad::shipyard

int main(int argc, char** argv) {
  return myriad::report_errors("myriad-shipyard", [&] { return myriad::shipyard::run(argc, argv); });
}
