#include "game/ui/settings/settings_pages.hpp"

#include <format>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/settings/stick_chart.hpp"

namespace myriad::ui {
namespace {

using settings::Settings;

enum class Tab : std::uint8_t { display, sound, comfort, steering, bindings };

template <auto... Members>
void reset(Settings& settings) {
  ((settings.*Members = settings::defaults().*Members), ...);
}

}  // namespace

Row SettingsPages::reset_row(std::string what, void (*reset)(Settings&)) {
  const auto ask = [this, what = std::move(what), reset] {
    page_.ask({"Reset to defaults?",
               std::format("This undoes all your changes to {}.", what),
               {button("Keep them", [] {}), button("Reset", [this, reset] { reset(settings_); })}});
  };
  return button("Reset to defaults", ask, "Only what is on this tab.");
}

void SettingsPages::draw_around_rows(const MenuFrame& frame, const Area& aside, float rows_share) const {
  const Canvas& canvas = frame.canvas;
  const Area page = page_area(canvas);
  // The values lie over the middle of the picture, where the battle is thickest.
  const Area rows{{page.corner.x, aside.corner.y}, {page.size.x * rows_share, aside.size.y}};
  draw_plate(canvas, rows.grown({12, 3}), faded(colour::track, 0.5F), 0.72F);
  const auto tab = static_cast<Tab>(page_.tab());
  if (tab == Tab::steering) draw_stick_charts(frame, aside, settings_);
  if (tab == Tab::bindings) {
    canvas.text({rows.right(), page.corner.y + 38},
                canvas.fitted(conflict_summary(settings_.bindings), Font::body, page.size.x * 0.6F),
                {Font::body, colour::danger, Align::right});
  }
}

PageContent SettingsPages::content_of(const MenuFrame& frame, const Hardware& hardware) {
  // The picture stays bright beside the rows, to show what they do.
  PageContent content{.title = "Settings",
                      .tabs = {"Display", "Sound", "Comfort", "Steering", "Bindings"},
                      .rows_share = 0.58F,
                      .dimming = 0.1F};
  std::vector<Row>& rows = content.rows;
  switch (static_cast<Tab>(page_.tab())) {
    case Tab::display:
      rows = display_rows(settings_, hardware);
      rows.push_back(
          reset_row("the display",
                    reset<&Settings::fullscreen, &Settings::monitor, &Settings::window_width, &Settings::window_height,
                          &Settings::window_maximized, &Settings::vsync, &Settings::frame_cap, &Settings::quality,
                          &Settings::render_scale, &Settings::field_of_view, &Settings::interface_scale>));
      break;
    case Tab::sound:
      rows = sound_rows(settings_);
      rows.push_back(
          reset_row("the sound", reset<&Settings::master_volume, &Settings::effects_volume, &Settings::music_volume,
                                       &Settings::interface_volume, &Settings::hrtf>));
      break;
    case Tab::comfort:
      rows = comfort_rows(settings_);
      rows.push_back(reset_row("comfort", reset<&Settings::shake, &Settings::flashes, &Settings::speed_effects>));
      break;
    case Tab::steering:
      rows = steering_rows(settings_);
      rows.push_back(button(
          "Map a gamepad", [this] { mapping_dialog_.emplace(); },
          "For a gamepad that counts as a joystick, or whose buttons are mixed up."));
      rows.push_back(reset_row(
          "steering", reset<&Settings::mouse_sensitivity, &Settings::mouse_invert, &Settings::stick_sensitivity,
                            &Settings::stick_invert, &Settings::gamepad_dead_zone, &Settings::gamepad_curve,
                            &Settings::joystick_dead_zone, &Settings::joystick_curve>));
      break;
    case Tab::bindings:
      rows = binding_rows(settings_.bindings, frame.actions.frame().key_labels, [this, &frame](BindingSlot slot) {
        listener_.emplace(slot, frame.actions.frame(), settings_);
      });
      rows.push_back(reset_row("the bindings, and forgets the joysticks' numbers",
                               reset<&Settings::bindings, &Settings::joysticks>));
      content.prompts = {{{Action::confirm}, "Bind"}, {{Action::unbind}, "Clear"}};
      content.rows_share = 0.98F;
      content.dimming = 0.8F;
      break;
  }
  content.aside = [this, &frame, share = content.rows_share](const Area& area) {
    draw_around_rows(frame, area, share);
  };
  return content;
}

bool SettingsPages::run(MenuFrame& frame, const Hardware& hardware) {
  const bool was_listening = listening();
  const float effects_volume = settings_.effects_volume;
  frame.deaf = was_listening;
  const bool staying = page_.run(frame, content_of(frame, hardware));
  if (settings_.effects_volume != effects_volume) frame.sound = sound::Tick::gunshot;

  if (was_listening) {
    if (listener_ && !listener_->run(frame, settings_)) listener_.reset();
    if (mapping_dialog_ && !mapping_dialog_->run(frame, hardware)) mapping_dialog_.reset();
  } else if (static_cast<Tab>(page_.tab()) == Tab::bindings && frame.pressed(Action::unbind) && !page_.is_asking()) {
    if (const auto action = action_in_row(page_.menu().focus())) {
      settings_.bindings.bind(*action, page_.menu().cell(), std::nullopt);
      frame.sound = sound::Tick::back;
    }
  }
  if (!staying) listener_.reset();
  return staying;
}

}  // namespace myriad::ui
