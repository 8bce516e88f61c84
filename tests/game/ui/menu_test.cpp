#include "game/ui/menu/page.hpp"
#include "tests/game/ui/menu_bench.hpp"

namespace myriad::ui {
namespace {

using input::Control;
using input::key;

class Menus : public MenuBench {
 protected:
  void run(MenuFrame& frame) override {
    std::vector<Row> rows{
        heading("Heading"), number("Ships", ships, {2, 10, 500}), slider("Volume", volume, {}, ""),
        button("Ask", [&] { page.ask({"Sure?", "", {button("No", [] {}), button("Yes", [&] { ++agreed; })}}); })};
    for (int filler = 0; filler < 30; ++filler) rows.push_back(button("Filler", [this, filler] { chosen = filler; }));
    open = page.run(frame, {.title = "Page", .rows = rows, .rows_share = 1});
    area = page_area(frame.canvas);
  }

  /// `across` is a share of the row's width.
  glm::vec2 on_row(float row, float across) const {
    return area.corner + glm::vec2{area.size.x * across, 84 + 34 * (row + 0.5F)};
  }

  Page page;
  Area area;
  bool open = true;
  std::uint32_t ships = 7;
  float volume = 0.5F;
  int agreed = 0;
  int chosen = -1;
};

TEST_F(Menus, ANumberIsSteppedOrTypedWithinItsLimits) {
  tap({Control::right});
  EXPECT_EQ(ships, 10U);
  tap({Control::right, Control::right});
  EXPECT_EQ(ships, 500U);
  tap({key('4'), key('2'), key('7'), Control::backspace, Control::enter});
  EXPECT_EQ(ships, 42U);
  tap({key('9'), key('9'), key('9'), key('9'), Control::enter});
  EXPECT_EQ(ships, 500U);
  tap({key('0'), Control::down});
  EXPECT_EQ(ships, 2U);
}

TEST_F(Menus, BackCancelsTypingAndThenAQuestionBeforeItLeaves) {
  tap({key('3'), Control::escape});
  EXPECT_TRUE(open);
  EXPECT_EQ(ships, 7U);
  tap({Control::dpad_down, Control::dpad_down, Control::pad_a, Control::pad_b});
  EXPECT_TRUE(open);
  EXPECT_EQ(agreed, 0);
  tap({Control::pad_a, Control::dpad_down, Control::pad_a});
  EXPECT_EQ(agreed, 1);
  tap({Control::pad_b});
  EXPECT_FALSE(open);
}

TEST_F(Menus, AHeldKeyRepeatsAfterAPause) {
  latch.set_button(Control::down, true);
  for (int frame = 0; frame < 4; ++frame) play(0.1F);
  EXPECT_EQ(page.menu().focus(), 2U);
  for (int frame = 0; frame < 10; ++frame) play(0.1F);
  EXPECT_GT(page.menu().focus(), 9U);
}

TEST_F(Menus, TheMouseIsOnTargetAtAnySizeAndScale) {
  for (const auto& [size, scale] :
       {std::pair<glm::ivec2, float>{{1280, 720}, 2}, {{1024, 768}, 0.75F}, {{5120, 1440}, 1}}) {
    picture = size;
    interface_scale = scale;
    page = {};
    play();
    point_at(on_row(2, 0.6F));
    latch.set_button(Control::mouse_left, true);
    play();
    // A drag keeps its slider when the cursor strays to another row.
    point_at(on_row(5, 1));
    play();
    latch.set_button(Control::mouse_left, false);
    EXPECT_EQ(std::exchange(volume, 0.5F), 1) << size.x;

    latch.scroll(-3);
    play();
    click(on_row(1, 0.2F));
    EXPECT_EQ(std::exchange(chosen, -1), 3) << size.x;
  }
}

class Paragraphs : public MenuBench {
 protected:
  void run(MenuFrame& frame) override { canvas = frame.canvas; }
  std::optional<Canvas> canvas;
};

TEST_F(Paragraphs, WrapBetweenWordsAndNeverOverflowOrLoseALetter) {
  play();
  EXPECT_THAT(canvas->wrapped("one two three\n\nfour", Font::body, 70),
              testing::ElementsAre("one two", "three", "", "four"));
  const std::string path = "/home/Zoë/Юрий/" + std::string(90, 'w');
  std::string joined;
  for (const std::string_view line : canvas->wrapped(path, Font::body, 70)) {
    EXPECT_LE(canvas->width_of(line, Font::body), 70);
    joined += line;
  }
  EXPECT_EQ(joined, path);
  EXPECT_LE(canvas->width_of(canvas->fitted(path, Font::body, 120), Font::body), 121);
}

}  // namespace
}  // namespace myriad::ui
