#include "game/content/script.hpp"

namespace myriad::content {

std::string fill_prompt(std::string_view prompt, std::function_ref<std::string(std::string_view)> label) {
  std::string text;
  for (;;) {
    const std::size_t open = prompt.find('{');
    const std::size_t close = prompt.find('}', open);
    if (close == std::string_view::npos) return text.append(prompt);
    text.append(prompt.substr(0, open)).append(label(prompt.substr(open + 1, close - open - 1)));
    prompt.remove_prefix(close + 1);
  }
}

}  // namespace myriad::content
