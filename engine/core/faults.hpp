#pragma once

#include <functional>
#include <string>
#include <vector>

namespace myriad {

/// What is wrong with some input, a line for each fault, in the order found and each once.
class Faults {
 public:
  /// Any beyond this many are dropped, and the last line says so.
  static constexpr std::size_t limit = 1000;

  void add(std::string line);
  /// Runs `work`, and adds any Error that it throws.
  void attempt(std::function_ref<void()> work);
  bool contains(const std::string& line) const;
  const std::vector<std::string>& lines() const { return lines_; }
  bool empty() const { return lines_.empty(); }

  /// If there is a fault, throws an Error with the first and the number of others.
  void raise() const;

  /// Notes that the thing of that name was read only in part, so that what refers to it is not blamed as well.
  void spoil(std::string name) { spoilt_.push_back(std::move(name)); }
  bool is_spoilt(const std::string& name) const;

 private:
  std::vector<std::string> spoilt_;
  std::vector<std::string> lines_;
};

/// Returns what `read` does, unless it finds a fault.
template <class Read>
auto or_raise(const Read& read) {
  Faults faults;
  auto result = read(faults);
  faults.raise();
  return result;
}

}  // namespace myriad
