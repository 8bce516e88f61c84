#include "engine/render/shader_source.hpp"

#include <format>
#include <set>
#include <sstream>

#include "engine/core/files.hpp"

namespace myriad::render {
namespace {

// gl_FragCoord.w is 1 / w, so this is z / w without the mapping from -1..1 to 0..1.
constexpr std::string_view vertex_depth_wrapper =
    "#undef main\nout float clip_z;\nvoid main() { shader_main(); clip_z = gl_Position.z; }\n";
constexpr std::string_view fragment_depth_wrapper =
    "#undef main\nin float clip_z;\nvoid main() { shader_main(); gl_FragDepth = clip_z * gl_FragCoord.w; }\n";

void append_file(const std::string& file, std::set<std::string>& included, std::string& source) {
  if (!included.insert(file).second) return;
  constexpr std::string_view directive = "#include \"";
  std::istringstream lines(read_file(data_directory() / "shaders" / file));
  int number = 0;
  source += "#line 1\n";
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.starts_with(directive)) {
      append_file(line.substr(directive.size(), line.rfind('"') - directive.size()), included, source);
      line = std::format("#line {}", number + 1);
    }
    source += line + '\n';
  }
}

}  // namespace

std::string shader_source(std::string_view file, const Preset& preset) {
  std::string source = std::format(
      "#version 330 core\n#define HDR {:d}\n#define RICH {:d}\n#define SAMPLES {}\n#define LIGHTS {}\n"
      "#define CASCADES {}\n",
      preset.hdr, preset.rich_surfaces, preset.samples, preset.lights, preset.shadow_cascades);
  std::set<std::string> included;
  if (preset.writes_fragment_depth) source += "#define main shader_main\n";
  append_file(std::string(file), included, source);
  if (preset.writes_fragment_depth) source += file.ends_with(".vert") ? vertex_depth_wrapper : fragment_depth_wrapper;
  return source;
}

}  // namespace myriad::render
