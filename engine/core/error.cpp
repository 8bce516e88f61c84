#include "engine/core/error.hpp"

#include <cstdlib>

#include "engine/core/error_stream.hpp"

namespace myriad {

int report_errors(std::string_view program, std::function_ref<int()> run) {
  try {
    return run();
  } catch (const std::exception& error) {
    complain(program, error.what());
    return EXIT_FAILURE;
  }
}

}  // namespace myriad
