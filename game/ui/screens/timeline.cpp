#include "game/ui/screens/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

/// Where the ticks lie on the canvas.
struct Strip {
  explicit Strip(const Scene& scene)
      : timeline(scene.snapshot.timeline),
        left(margin + 56),
        length(scene.canvas.size().x - 2 * left),
        level(scene.canvas.size().y - margin - 72),
        ticks(static_cast<float>(std::max(timeline.end - timeline.start, 1U))) {}

  glm::vec2 place_of(sim::Tick tick) const {
    return {left + length * static_cast<float>(tick - timeline.start) / ticks, level};
  }

  const match::Timeline& timeline;
  float left;
  float length;
  float level;
  float ticks;
};

/// The enemy's losses stand above the line, and ours below.
void draw_mark(const Canvas& canvas, glm::vec2 at, const match::Mark& mark, bool ours) {
  const glm::vec2 out{0, ours ? 1 : -1};
  switch (mark.kind) {
    case match::MarkKind::own_kill:
      return canvas.line({at + out * 3.F, at + out * 10.F}, colour::goal);
    case match::MarkKind::own_death:
      return draw_cross(canvas, at + out * 11.F, 0, 3.5F, colour::danger, 1.5F);
    case match::MarkKind::part:
      return draw_badge(canvas, at + out * 17.F, 3, ours);
    case match::MarkKind::capital:
      return draw_blip(canvas, at + out * 17.F, 4.5F, ours);
  }
}

std::string time_of(sim::Tick tick) { return clock_text(content::to_seconds(tick)); }

}  // namespace

void draw_timeline(const Scene& scene, std::optional<sim::Tick> goal) {
  const Canvas& canvas = scene.canvas;
  const Strip strip(scene);
  const glm::vec2 now = strip.place_of(scene.snapshot.tick);
  draw_bar(canvas, {strip.left, strip.level - 1}, {strip.length, 2}, (now.x - strip.left) / strip.length, colour::ink);
  for (const match::Mark& mark : strip.timeline.marks) {
    if (mark.tick >= strip.timeline.start)
      draw_mark(canvas, strip.place_of(mark.tick), mark, mark.side == scene.hud().side);
  }
  canvas.text({strip.left - 14, strip.level}, time_of(scene.snapshot.tick), {.align = Align::right});
  canvas.text({strip.left + strip.length + 14, strip.level}, time_of(strip.timeline.end), {.colour = colour::quiet});

  if (goal) {
    const glm::vec2 there = strip.place_of(*goal);
    canvas.line({now, there}, colour::goal, 3);
    canvas.arc({there, 7}, colour::goal, 1.5F);
    canvas.text(there - glm::vec2{0, 36}, "TO " + time_of(*goal), {Font::caption, colour::goal, Align::centre});
  } else if (is_on_timeline(scene)) {
    canvas.text({scene.cursor().x, strip.level - 36}, time_of(tick_at_cursor(scene)),
                {.font = Font::caption, .align = Align::centre});
  }
  canvas.disc(now, 5, colour::ink);
}

bool is_on_timeline(const Scene& scene) { return std::abs(scene.cursor().y - Strip(scene).level) < 24; }

sim::Tick tick_at_cursor(const Scene& scene) {
  const Strip strip(scene);
  const float share = std::clamp((scene.cursor().x - strip.left) / strip.length, 0.F, 1.F);
  return std::min(strip.timeline.start + static_cast<sim::Tick>(share * strip.ticks), strip.timeline.end);
}

}  // namespace myriad::ui
