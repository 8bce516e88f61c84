#pragma once

#include <format>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace myriad {

/// An expected failure, such as bad input or a missing device. Its message is one line that a player can act on.
class Error : public std::runtime_error {
 public:
  template <class... Values>
  explicit Error(std::format_string<Values...> format, Values&&... values)
      : std::runtime_error(std::format(format, std::forward<Values>(values)...)) {}
};

/// Returns `run`'s exit status, or prints "program: message" and returns 1 if it throws.
int report_errors(std::string_view program, std::function_ref<int()> run);

}  // namespace myriad
