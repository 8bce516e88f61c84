// What the program prints as JSON.
#pragma once

#include <string_view>
#include <vector>

#include "engine/core/timing.hpp"
#include "game/view/battle_view.hpp"

namespace myriad::app {

/// The figures of a run with --frames. Make it first, since it times the launch too.
class Report {
 public:
  void add_frame(double milliseconds);
  void add_view(const view::ViewStatistics& statistics) { views_.push_back(statistics); }
  void print() const;

 private:
  Stopwatch since_launch_;
  double first_frame_ms_ = 0;
  std::vector<double> frame_ms_;
  std::vector<view::ViewStatistics> views_;
};

/// One line of --trace, outside a battle and in one.
void print_trace(std::string_view screen);
void print_trace(std::string_view screen, const match::Snapshot& snapshot, const render::Camera& camera,
                 render::Quality quality);

}  // namespace myriad::app
