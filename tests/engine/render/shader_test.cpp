#include <gmock/gmock.h>

#include <cstdio>
#include <filesystem>
#include <sstream>

#include "engine/core/files.hpp"
#include "engine/render/shader_source.hpp"

namespace myriad::render {
namespace {

/// Mesa accepts more than OpenGL 3.3 does, so the judge is Khronos's own compiler.
bool is_valid(const std::string& source, const std::string& stage) {
  // NOLINTNEXTLINE(bugprone-command-processor): the stage is one of two fixed words.
  FILE* validator = popen(("'" GLSLANG_PROGRAM "' --stdin -S " + stage).c_str(), "w");
  std::fputs(source.c_str(), validator);
  return pclose(validator) == 0;
}

TEST(Shaders, TheValidatorRefusesWhatNeedsALaterVersion) {
  EXPECT_FALSE(is_valid("#version 330 core\nlayout(binding = 1) uniform sampler2D picture;\nvoid main() {}\n", "frag"));
}

TEST(Shaders, AllAreValid330CoreAtEveryQuality) {
  int checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator(data_directory() / "shaders")) {
    const std::string extension = entry.path().extension();
    if (extension != ".vert" && extension != ".frag") continue;
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
      Preset preset = preset_of(quality);
      preset.writes_fragment_depth = quality == Quality::medium;
      const std::string source = shader_source(entry.path().filename().string(), preset);
      EXPECT_THAT(source, testing::StartsWith("#version 330 core\n"));
      EXPECT_TRUE(is_valid(source, extension.substr(1))) << entry.path() << " at quality " << static_cast<int>(quality);
      ++checked;
    }
  }
  EXPECT_GT(checked, 60);
}

TEST(Shaders, NoSmoothstepHasReversedEdges) {
  int call_count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data_directory() / "shaders")) {
    const std::string source = entry.is_regular_file() ? read_file(entry.path()) : "";
    for (std::size_t offset = 0; (offset = source.find("smoothstep(", offset + 1)) != std::string::npos;) {
      std::istringstream arguments(source.substr(source.find('(', offset) + 1, 40));
      float low = 0;
      float high = 0;
      std::array<char, 2> commas{};
      if (!(arguments >> low >> commas[0] >> high >> commas[1]) || commas != std::array{',', ','}) continue;
      EXPECT_LT(low, high) << entry.path();
      ++call_count;
    }
  }
  EXPECT_GT(call_count, 20);
}

}  // namespace
}  // namespace myriad::render
