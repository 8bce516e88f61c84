// Each of these measures something and prints it as a Markdown table.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace myriad::bench {

struct Settings {
  std::uint64_t seed = 1;
  int rounds = 3;
};

struct Report {
  std::string_view name;
  void (*print)(const Settings&);
};

std::span<const Report> reports();

}  // namespace myriad::bench
