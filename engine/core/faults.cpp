#include "engine/core/faults.hpp"

#include <algorithm>
#include <format>

#include "engine/core/error.hpp"

namespace myriad {

void Faults::add(std::string line) {
  if (lines_.size() == limit) lines_.push_back(std::format("only the first {} faults are listed", limit));
  if (lines_.size() > limit) return;
  // A fault quotes its input, which may hold line breaks and a terminal's control codes.
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  if (!contains(line)) lines_.push_back(std::move(line));
}

bool Faults::contains(const std::string& line) const { return std::ranges::contains(lines_, line); }

bool Faults::is_spoilt(const std::string& name) const { return std::ranges::contains(spoilt_, name); }

void Faults::attempt(std::function_ref<void()> work) try { work(); } catch (const Error& error) {
  add(error.what());
}

void Faults::raise() const {
  if (lines_.size() == 1) throw Error("{}", lines_.front());
  if (!lines_.empty()) throw Error("{} (and {} more)", lines_.front(), lines_.size() - 1);
}

}  // namespace myriad
