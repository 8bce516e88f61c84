#include "game/ui/wishes.hpp"

namespace myriad::ui {

bool has_work_for_match(const Wishes& wishes) {
  const Pace& pace = wishes.pace;
  return pace.speed > 0 || pace.step || pace.seek || pace.take_over || pace.to_checkpoint || wishes.cell_size;
}

void carry_out(const Wishes& wishes, float real_seconds, match::Match& match) {
  // Short enough that a long seek is drawn as it goes, and can be cancelled.
  constexpr double seek_ms_a_frame = 50;
  const Pace& pace = wishes.pace;
  if (wishes.cell_size) match.set_cell_size(*wishes.cell_size);
  if (pace.take_over) match.take_over();
  if (pace.to_checkpoint) match.restart_from_checkpoint();
  if (pace.seek) {
    match.seek(*pace.seek, seek_ms_a_frame);
  } else if (pace.step) {
    match.control(wishes.command);
    match.tick();
  } else if (pace.speed > 0) {
    match.control(wishes.command);
    match.advance(real_seconds * pace.speed);
  }
}

}  // namespace myriad::ui
