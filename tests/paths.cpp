#include "tests/paths.hpp"

namespace myriad {

std::filesystem::path get_source_path(std::string_view relative_path) {
  return std::filesystem::path(MYRIAD_SOURCE_DIRECTORY) / relative_path;
}

std::string get_program_path(std::string_view name) {
  return (std::filesystem::path(MYRIAD_PROGRAM_DIRECTORY) / name).string();
}

}  // namespace myriad
