
#include <filesystem>
#include <fstream>
#include <print>

#include "engine/core/command_line.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "tools/soundsmith/catalogue.hpp"
#include "tools/soundsmith/vorbis.hpp"

namespace myriad::soundsmith {
namespace {

void write(const Recipe& recipe, const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / recipe.path;
  std::filesystem::create_directories(path.parent_path());
  const std::string bytes = encode_vorbis(recipe.make(), recipe.quality);
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) throw Error("{}: cannot write", path.string());
  std::println("{}", path.string());
}

int run(int argc, const char* const* argv) {
  CLI::App app("Synthesises Myriad's sound effects and music.", "myriad-soundsmith");
  std::string folder;
  std::string only;
  app.add_option("folder", folder, "Where to write the files, such as assets/sounds")->required();
  app.add_option("--only", only, "Write only the files whose path contains this text");
  if (!parse_command_line(app, argc, argv)) return 0;

  std::vector<Recipe> recipes = catalogue();
  std::erase_if(recipes, [&](const Recipe& recipe) { return recipe.path.find(only) == std::string::npos; });
  if (recipes.empty()) throw Error("--only: no sound's path contains \"{}\"", only);
  parallel_for(recipes.size(), [&](std::size_t index) { write(recipes[index], folder); });
  return 0;
}

}  // namespace
}  // namespace myriad::soundsmith

int main(int argc, char** argv) {
  return myriad::report_errors("myriad-soundsmith", [&] { return myriad::soundsmith::run(argc, argv); });
}
