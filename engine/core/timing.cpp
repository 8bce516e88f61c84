#include "engine/core/timing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ctime>
#include <thread>

namespace myriad {

void Pacer::wait(int turns_per_second) {
  if (turns_per_second == 0) return;
  const auto period = std::chrono::steady_clock::duration(std::chrono::seconds(1)) / turns_per_second;
  due_ = std::max(due_ + period, std::chrono::steady_clock::now());
  std::this_thread::sleep_until(due_);
}

std::string format_local_time(const char* pattern) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, std::localtime(&now))};
}

double percentile(std::vector<double> samples, double share) {
  if (samples.empty()) return 0;
  const auto rank = static_cast<std::ptrdiff_t>(share * static_cast<double>(samples.size()));
  const auto sample = samples.begin() + std::min(rank, std::ssize(samples) - 1);
  std::ranges::nth_element(samples, sample);
  return *sample;
}

}  // namespace myriad
