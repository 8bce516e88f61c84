#include "game/ui/hud/coach.hpp"

#include <algorithm>

#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

using match::Hud;

constexpr float lesson_seconds = 8;
constexpr float quiet_seconds = 4;
constexpr float parting_seconds = 1;

struct Lesson {
  /// Using any of the last prompt's actions completes it.
  std::vector<Prompt> prompts;
  bool (*helps)(const Hud&);
};

bool always(const Hud& /*hud*/) { return true; }
bool has_fought(const Hud& hud) { return hud.record.kills >= 2 || content::to_seconds(hud.record.ticks_alive) > 60; }

/// The first that helps is taught first.
const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all{
      {{{{Action::aim_left}, "Aim"}, {{Action::guns}, "Fire"}}, always},
      {{{{Action::boost}, "Boost"}}, always},
      {{{{Action::missile}, "Hold to lock, let go to launch"}}, [](const Hud& hud) { return hud.can_lock; }},
      {{{{Action::focus}, "Focus: slow the battle down"}}, [](const Hud& hud) { return hud.focus >= 1; }},
      {{{{Action::faster, Action::slower}, "Throttle"}, {{Action::roll_left, Action::roll_right}, "Roll"}}, always},
      {{{{Action::target_ahead}, "Target what is ahead"}}, always},
      {{{{Action::target_attacker}, "Target your attacker"}}, [](const Hud& hud) { return !hud.threats.empty(); }},
      {{{{Action::drift}, "Hold to drift: turn and fire without changing course"}},
       [](const Hud& hud) { return has_fought(hud) && !hud.threats.empty(); }},
      {{{{Action::target_objective}, "Target the objective"}},
       [](const Hud& hud) { return has_fought(hud) && hud.objective.has_value(); }},
      {{{{Action::wing_cover}, "Wing: cover me"}, {{Action::wing_attack}, "Attack my target"}},
       [](const Hud& hud) { return has_fought(hud) && !hud.wing.empty(); }},
      {{{{Action::power_engines, Action::power_guns, Action::power_shields}, "Power to engines, guns or shields"}},
       has_fought},
      {{{{Action::tactical_view}, "See the whole battle"}}, has_fought},
  };
  return all;
}

}  // namespace

void Coach::watch(const Actions& actions) {
  for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
    const auto used = [&](Action action) { return actions.pressed(action); };
    if (std::ranges::any_of(lessons()[lesson].prompts.back().actions, used)) known_.set(lesson);
  }
}

void Coach::update(const Actions& actions, const Hud& hud, float seconds) {
  if (hud.death) return;
  watch(actions);
  seconds_shown_ += seconds;
  seconds_left_ -= seconds;
  if (lesson_ && known_[*lesson_]) seconds_left_ = std::min(seconds_left_, parting_seconds);
  if (seconds_left_ > 0) return;

  if (lesson_) {
    known_.set(*lesson_);
    lesson_.reset();
    seconds_left_ = quiet_seconds;
    return;
  }
  for (std::size_t lesson = 0; lesson < lessons().size(); ++lesson) {
    if (known_[lesson] || !lessons()[lesson].helps(hud)) continue;
    lesson_ = lesson;
    seconds_shown_ = 0;
    seconds_left_ = lesson_seconds;
    return;
  }
}

std::span<const Prompt> Coach::prompts() const {
  return lesson_ ? lessons()[*lesson_].prompts : std::span<const Prompt>();
}

void Coach::draw(const Canvas& canvas, const Actions& actions) const {
  if (!lesson_) return;
  const Canvas ink = canvas.faded(fade_in_and_out(seconds_shown_, seconds_shown_ + seconds_left_));
  const glm::vec2 at{canvas.centre().x, canvas.size().y - margin - 6};
  ink.glow(at, {330, 44}, faded(colour::shade, 0.75F));
  draw_prompts(ink, at, actions, lessons()[*lesson_].prompts);
}

}  // namespace myriad::ui
