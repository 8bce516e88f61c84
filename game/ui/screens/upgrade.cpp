#include "game/ui/screens/upgrade.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "game/ui/menu/page.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

/// The player is still firing when a wave ends, and must not choose by that.
constexpr float upgrade_input_delay_seconds = 0.8F;
constexpr glm::vec2 card_size{272, 236};
constexpr float card_gap = 22;

/// What kind of thing an upgrade is: a word, and a sign in a hexagon.
void draw_kind(const Canvas& canvas, glm::vec2 at, const content::Content& content, const content::Upgrade& upgrade,
               Colour tint) {
  using content::Perk;
  constexpr glm::vec2 upward{0, -1};
  const auto raises = [&](Perk perk) { return upgrade.perks[std::to_underlying(perk)] > 1; };
  canvas.glow(at, {70, 70}, faded(tint, 0.22F));
  draw_hexagon(canvas, at, 34, tint, 1.5F);
  std::string_view kind = "GUNS";
  if (upgrade.lives > 0 || upgrade.wingmen > 0) {
    kind = "SQUADRON";
    for (const glm::vec2 offset : Points{{0, -8}, {-12, 9}, {12, 9}}) draw_dart(canvas, at + offset, upward, 8, tint);
  } else if (raises(Perk::armour) || raises(Perk::recharge)) {
    kind = "DEFENCE";
    canvas.outline({at + glm::vec2{-13, -14}, at + glm::vec2{13, -14}, at + glm::vec2{13, 4}, at + glm::vec2{0, 17},
                    at + glm::vec2{-13, 4}},
                   tint, 2.5F);
  } else if (raises(Perk::boost) || raises(Perk::focus)) {
    kind = "FLIGHT";
    for (const float down : {-10.F, 0.F, 10.F}) draw_chevron(canvas, at + glm::vec2{0, down}, upward, 12, tint, 2.5F);
  } else if (raises(Perk::missiles) ||
             (upgrade.weapon != content::no_weapon && content.weapons[upgrade.weapon].lock_seconds > 0)) {
    kind = "MISSILES";
    for (const float across : {-8.F, 8.F}) {
      draw_dart(canvas, at + glm::vec2{across, -9}, upward, 7, tint);
      canvas.box(at + glm::vec2{across - 1.5F, -4}, {3, 20}, tint);
    }
  } else {
    canvas.arc({at, 12}, tint, 2);
    draw_cross(canvas, at, 4, 13, tint, 2);
  }
  canvas.text(at + glm::vec2{0, 48}, kind, {Font::caption, tint, Align::centre});
}

void draw_card(const Canvas& canvas, const Area& card, const content::Content& content, const content::Upgrade& upgrade,
               bool focused) {
  draw_plate(canvas, card, focused ? colour::goal : colour::track, 0.92F);
  if (focused) canvas.box(card.corner, {card.size.x, 3}, colour::goal);
  const glm::vec2 top{card.centre().x, card.corner.y};
  const float width = card.size.x - 32;
  draw_kind(canvas, top + glm::vec2{0, 60}, content, upgrade, focused ? colour::goal : colour::friendly);
  canvas.text(top + glm::vec2{0, 138}, canvas.fitted(capitals(upgrade.title), Font::label, width),
              {Font::label, colour::ink, Align::centre});
  canvas.paragraph(top + glm::vec2{0, 170}, width, upgrade.text, {Font::body, colour::quiet, Align::centre}, 3);
}

}  // namespace

void UpgradeScreen::steer(const Scene& scene, Wishes& wishes) {
  if (!has_offer(scene.hud())) {
    wishes.next_screen = ScreenId::flight;
    return;
  }
  const match::WaveView& wave = *scene.hud().mission.wave;
  const std::size_t count = wave.offer.size();
  seconds_ += scene.seconds;
  MenuFrame frame{scene.actions, scene.canvas.faded(seconds_ / 0.3F), scene.seconds,
                  seconds_ < upgrade_input_delay_seconds};
  const Canvas& canvas = frame.canvas;
  const glm::vec2 middle = canvas.centre();
  canvas.box({0, 0}, canvas.size() + 1.F, faded(colour::shade, 0.6F));
  canvas.text(middle - glm::vec2{0, 200}, std::format("WAVE {} CLEARED", wave.number - 1),
              {Font::heading, colour::ink, Align::centre});
  canvas.text(middle - glm::vec2{0, 158}, "Choose an upgrade for the rest of this run",
              {Font::body, colour::quiet, Align::centre});

  const std::size_t before = focus_;
  if (frame.pressed(Action::right)) focus_ = (focus_ + 1) % count;
  if (frame.pressed(Action::left)) focus_ = (focus_ + count - 1) % count;
  bool chosen = frame.pressed(Action::confirm);
  for (std::size_t index = 0; index < count; ++index) {
    const float across = (card_size.x + card_gap) * (static_cast<float>(index) - static_cast<float>(count - 1) / 2);
    const Area card{middle + glm::vec2{across, 0} - card_size / 2.F, card_size};
    if (frame.moves_over(card)) focus_ = index;
    chosen = chosen || frame.clicks(card);
    draw_card(canvas.faded(3 * (seconds_ - upgrade_input_delay_seconds) + 2 - 0.4F * static_cast<float>(index)), card,
              *scene.snapshot.content, *wave.offer[index], index == focus_);
  }
  draw_prompts(canvas, middle + glm::vec2{0, card_size.y / 2 + 40}, scene.actions,
               {{{Action::left, Action::right}, "Choose"}, {{Action::confirm}, "Take it"}});

  if (focus_ != before) wishes.sound = sound::Tick::move;
  if (chosen) {
    wishes.command.upgrade = static_cast<std::uint8_t>(focus_);
    wishes.pace.step = true;
    wishes.sound = sound::Tick::confirm;
    wishes.next_screen = ScreenId::flight;
  } else if (scene.actions.pressed(Action::pause)) {
    wishes.next_screen = ScreenId::pause;
  }
}

}  // namespace myriad::ui
