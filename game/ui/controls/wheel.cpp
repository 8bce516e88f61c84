#include "game/ui/controls/wheel.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace myriad::ui {
namespace {

struct WheelEntry {
  Action action;
  std::string_view label;
};

/// Clockwise from the top.
constexpr auto entries = std::to_array<WheelEntry>({
    {Action::wing_attack, "Wing: attack"},
    {Action::target_objective, "Target objective"},
    {Action::cockpit_view, "Cockpit view"},
    {Action::save_picture, "Save a picture"},
    {Action::wing_cover, "Wing: cover me"},
    {Action::overlay, "Debug overlay"},
    {Action::tactical_view, "Tactical view"},
    {Action::target_attacker, "Target attacker"},
});
constexpr int sectors = static_cast<int>(entries.size());

}  // namespace

bool is_on_wheel(Action action) { return std::ranges::contains(entries, action, &WheelEntry::action); }

std::optional<Action> Wheel::update(const Actions& actions) {
  open_ = actions.held(Action::wheel);
  if (open_) {
    const glm::vec2 stick{actions.axis(Action::roll_left, Action::roll_right),
                          actions.axis(Action::slower, Action::faster)};
    if (const auto sector = input::wheel_sector(stick, sectors)) sector_ = sector;
  } else if (const auto chosen = std::exchange(sector_, std::nullopt)) {
    return entries[*chosen].action;
  }
  return std::nullopt;
}

void Wheel::draw(const Canvas& canvas) const {
  if (!open_) return;
  constexpr float radius = 206;
  constexpr float half_sector = 180.F / sectors - 2;
  canvas.glow(canvas.centre(), {620, 460}, faded(colour::shade, 0.8F));
  for (int sector = 0; sector < sectors; ++sector) {
    const float angle = 360.F * static_cast<float>(sector) / sectors;
    const bool chosen = sector == sector_;
    const Colour tint = chosen ? colour::goal : colour::quiet;
    canvas.arc({canvas.centre(), radius, angle - half_sector, angle + half_sector}, tint, chosen ? 5 : 1.5F);
    const glm::vec2 out = bearing(angle);
    const Align align = out.x > 0.1F ? Align::left : out.x < -0.1F ? Align::right : Align::centre;
    canvas.text(canvas.centre() + out * (radius + 22), entries[sector].label, {.colour = tint, .align = align});
  }
}

}  // namespace myriad::ui
