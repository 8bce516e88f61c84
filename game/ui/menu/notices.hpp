#pragma once

#include <deque>
#include <string>

#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// Messages from the program, such as that a file could not be saved. They show over any screen, a few at a time,
/// each for long enough to be read.
class Notices {
 public:
  void tell(std::string text) { post(std::move(text), false); }
  void warn(std::string text) { post(std::move(text), true); }
  void clear() { waiting_.clear(); }
  bool empty() const { return waiting_.empty(); }
  void draw(const Canvas& canvas, float seconds);

 private:
  struct Message {
    std::string text;
    bool warning = false;
    float seconds = 0;
  };

  void post(std::string text, bool warning);

  std::deque<Message> waiting_;
};

}  // namespace myriad::ui
