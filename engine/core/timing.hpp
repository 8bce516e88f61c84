#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace myriad {

class Stopwatch {
 public:
  double elapsed_ms() const { return Milliseconds(Clock::now() - start_).count(); }

  /// The time since the start or the last lap.
  double lap_ms() {
    const Clock::time_point previous = start_;
    start_ = Clock::now();
    return Milliseconds(start_ - previous).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;
  Clock::time_point start_ = Clock::now();
};

/// Holds a loop to a rate. Oversleeping is made up in the next turn, but a slow turn earns no burst of fast ones.
class Pacer {
 public:
  /// A rate of 0 never waits.
  void wait(int turns_per_second);

 private:
  std::chrono::steady_clock::time_point due_;
};

/// The current local time, in a `pattern` of std::strftime. Unlike std::chrono::current_zone, it honours TZ.
std::string format_local_time(const char* pattern);

/// The sample that `share` of all samples lie below: 0.5 gives the median. 0 if there are none.
double percentile(std::vector<double> samples, double share);

}  // namespace myriad
