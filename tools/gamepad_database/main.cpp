// myriad-gamepad-database FILE: writes the gamepad mappings that the system's SDL has built in. The build runs it, so
// that the game has them without linking SDL.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <fstream>
#include <memory>
#include <print>
#include <string_view>

int main(int argc, char** argv) {
  if (argc != 2 || SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) {
    std::println(stderr, "usage: myriad-gamepad-database FILE\n{}", SDL_GetError());
    return 1;
  }
  std::ofstream file(argv[1]);
  for (int index = 0; index < SDL_GameControllerNumMappings(); ++index) {
    const std::unique_ptr<char, decltype(&SDL_free)> mapping(SDL_GameControllerMappingForIndex(index), SDL_free);
    // A checksum tells apart devices that share a GUID, which GLFW cannot do.
    if (mapping && !std::string_view(mapping.get()).contains(",crc:")) file << mapping.get() << '\n';
  }
  SDL_Quit();
  return file.flush() ? 0 : 1;
}
