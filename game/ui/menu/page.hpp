#pragma once

#include "game/ui/controls/prompts.hpp"
#include "game/ui/menu/menu.hpp"

namespace myriad::ui {

/// What a page shows in one frame.
struct PageContent {
  std::string title;
  /// Small, above the title.
  std::string kicker;
  std::vector<std::string> tabs;
  /// Those of the tab that is open.
  std::vector<Row> rows;
  /// The rows' share of the page's width. The rest is for `aside`.
  float rows_share = 0.66F;
  /// Draws beside the rows.
  std::function<void(const Area&)> aside;
  std::string_view back_label = "Back";
  /// Along the foot, after Back.
  std::vector<Prompt> prompts;
  /// How dark the picture is behind the whole page, from 0 to 1. It is always dark behind the rows.
  float dimming = 0.6F;
};

struct Question {
  std::string title;
  std::string detail;
  /// The first has the focus, so it should be the harmless one. Going back chooses none.
  std::vector<Row> answers;
};

/// A whole screen of menu: a title, tabs, rows, their help, a way back, and questions over it all.
class Page {
 public:
  explicit Page(Font font) : menu_(font) {}
  Page() = default;

  /// Reads the player and draws. Returns false when the player has gone back.
  bool run(MenuFrame& frame, const PageContent& content);

  /// The answers' functions are called in a later frame.
  void ask(Question question);
  bool is_asking() const { return question_.has_value(); }

  std::size_t tab() const { return tab_; }
  void open_tab(std::size_t tab);
  Menu& menu() { return menu_; }

 private:
  void run_tabs(MenuFrame& frame, glm::vec2 at, const std::vector<std::string>& tabs);
  void run_question(MenuFrame& frame);

  Menu menu_;
  std::size_t tab_ = 0;
  std::optional<Question> question_;
  Menu answers_;
};

// The parts of a page, for screens with a layout of their own.

/// The part of the picture that pages use: all of a 16:9 one but its margins, and the middle of a wider or taller one.
Area page_area(const Canvas& canvas);

/// Darkens the picture, and most of all out to `right`.
void draw_backdrop(const Canvas& canvas, float right, float dimming);

/// Returns the area between the title and the foot.
Area draw_title(const Canvas& canvas, std::string_view title, std::string_view kicker, Colour colour = colour::ink);

/// Draws the prompts along the foot, after one for going back that can be clicked. Returns whether the player went
/// back.
bool run_foot(MenuFrame& frame, const std::vector<Prompt>& prompts, std::string_view back_label = "Back");

/// Dims everything, and draws a box with words in the middle. Returns an area of `spare_height` below the words.
Area draw_dialog(const Canvas& canvas, std::string_view title, std::string_view detail, float spare_height = 0);

}  // namespace myriad::ui
