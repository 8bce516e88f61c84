#pragma once

#include <fstream>
#include <string>

#include "game/sim/world.hpp"

namespace myriad {

/// A CSV file with a line for each ship, four times a second, from which to plot how the AI flies.
class PathLog {
 public:
  /// This and `finish` throw an Error if the file cannot be written.
  explicit PathLog(std::string path);

  /// Call it after every tick.
  void record(const sim::World& world);
  void finish();

 private:
  std::string path_;
  std::ofstream file_;
};

}  // namespace myriad
