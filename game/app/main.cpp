#include <cstdlib>

#include "engine/audio/device.hpp"
#include "engine/core/error.hpp"
#include "game/app/check_content.hpp"
#include "game/app/flow.hpp"
#include "game/app/hangar.hpp"

int main(int argc, char** argv) {
  using namespace myriad;
  return report_errors("myriad", [&] {
    audio::follow_default_output();
    if (const auto options = app::parse_options(argc, argv)) {
      if (!options->check_content.empty())
        return app::check_content(options->check_content, options->battle.mods.folders);
      options->hangar ? app::show_hangar(*options) : app::play(*options);
    }
    return EXIT_SUCCESS;
  });
}
