// myriad-model-check MODEL ROOT_DIRECTORY: the subprocess of model::try_model. Its result is the model's warnings.
#include <cstdlib>

#include "engine/core/subprocess.hpp"
#include "engine/core/text.hpp"
#include "engine/model/import.hpp"

int main(int argc, char** argv) {
  using namespace myriad;
  if (argc != 3) return EXIT_FAILURE;
  serve_parent_process(
      [&] { return join_strings(model::load_model(argv[1], model::Contents::everything, argv[2]).warnings, "\n"); });
}
