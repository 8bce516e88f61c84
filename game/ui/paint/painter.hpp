#pragma once

#include "game/ui/paint/context.hpp"

namespace myriad::ui {

/// Puts the interface over the picture. Needs a current OpenGL context for as long as it lives.
class Painter {
 public:
  Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  Canvas begin_frame(glm::ivec2 picture, const input::Frame& input, float seconds, float interface_scale = 1);
  void end_frame();

 private:
  Context context_;
};

}  // namespace myriad::ui
