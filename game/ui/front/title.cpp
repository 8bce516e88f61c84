#include "game/ui/front/title.hpp"

#include <algorithm>
#include <format>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

std::string campaign_help(const progress::Career& career) {
  const std::vector<const content::Mission*> ahead = career.missions_ahead();
  if (ahead.empty()) return "Every mission is won. Fly them again for gold.";
  const bool fresh = ahead.front()->chapter->needs.empty();
  return std::format("{}: {}.", fresh ? "Learn to fly, then win the war. First" : "Next", ahead.front()->title);
}

std::vector<Row> rows_of(Lobby& lobby) {
  const auto go = [&lobby](FrontId screen) { return [&lobby, screen] { lobby.route = {screen}; }; };
  const auto quick_battle = [&lobby] { lobby.wishes.launch = {.seed = lobby.seed}; };
  std::vector<Row> rows{
      button("Quick battle", quick_battle, "Straight into a fleet battle on normal. Skirmish has the choices.")};
  if (!campaign_of(lobby.content).empty())
    rows.push_back(button("Campaign", go(FrontId::campaign), campaign_help(lobby.career())));
  rows.push_back(button("Skirmish", go(FrontId::skirmish), "Your own battle, from a duel to 50,000 ships and more."));
  if (std::ranges::any_of(lobby.content.missions,
                          [](const content::Mission& mission) { return mission.survival.has_value(); })) {
    rows.push_back(button("Survival", go(FrontId::survival), "Rising waves, upgrades and a table of high scores."));
  }
  rows.push_back(
      button("Settings", [&lobby] { lobby.wishes.open_settings = true; }, "Controls, display, sound and comfort."));
  rows.push_back(button("Quit", [&lobby] { lobby.wishes.quit = true; }));
  return rows;
}

}  // namespace

void TitleScreen::run(Lobby& lobby) {
  const Canvas& canvas = lobby.frame.canvas;
  const float left = page_area(canvas).corner.x + 8;
  canvas.gradient({0, 0}, {left + 660, canvas.size().y}, faded(colour::shade, 0.86F), faded(colour::shade, 0));

  const glm::vec2 logo{left + 10, canvas.centre().y - 176};
  canvas.glow(logo + glm::vec2{240, 0}, {380, 90}, faded(colour::friendly, 0.12F));
  const float width = canvas.text(logo, "MYRIAD", {Font::logo}) - 26;
  canvas.gradient(logo + glm::vec2{8, 52}, {width, 2}, colour::friendly, faded(colour::hostile, 0.9F));
  canvas.text(logo + glm::vec2{8, 74}, "ONE PILOT IN A BATTLE OF THOUSANDS", {Font::label, colour::quiet});

  const std::vector<Row> rows = rows_of(lobby);
  const Area area{{left, logo.y + 126}, {330, menu_.row_height() * static_cast<float>(rows.size())}};
  menu_.run(lobby.frame, area, rows);
  canvas.text({left + 18, area.bottom() + 26}, rows[menu_.focus()].help, {.colour = colour::quiet});
}

}  // namespace myriad::ui
