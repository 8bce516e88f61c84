#include "game/ui/controls/prompts.hpp"

#include <algorithm>

#include "game/ui/controls/wheel.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

constexpr float cap_height = 19;
constexpr float cap_gap = 4;
constexpr float label_gap = 4;
constexpr float prompt_gap = 22;

/// The fonts have Latin, Greek and Cyrillic. Keyboards for other scripts have Latin letters printed on them too.
const input::KeyLabels* legible(input::Control control, const input::KeyLabels* labels) {
  constexpr std::string_view past_cyrillic = "\xd3";
  return labels != nullptr && control < input::Control::escape && (*labels)[index_of(control)] < past_cyrillic
             ? labels
             : nullptr;
}

/// For an action without a control on the device in use.
std::string stand_in_for(const Actions& actions, Action action) {
  const auto wheel = actions.control_for(Action::wheel);
  if (wheel && is_on_wheel(action)) return "Hold " + control_label(*wheel, actions.frame().key_labels);
  return Actions(actions.frame(), default_bindings()).control_for(action) ? "Not bound" : "";
}

std::string name_for(const Actions& actions, Action action, const Prompt& prompt) {
  const input::Frame& frame = actions.frame();
  if (frame.device == input::Device::keyboard_and_mouse) {
    // These always work, and cannot be unbound.
    if (action == Action::aim_left) return "Mouse";
    if (action == Action::orbit_left) return name_for(actions, Action::drag, prompt);
    if (action == Action::zoom_in || action == Action::zoom_out) return "Scroll";
  }
  const auto control = actions.control_for(action);
  if (!control) return stand_in_for(actions, action);

  // "Left stick" for several of its directions, and "Left stick up" for one.
  std::string whole = whole_label_of(*control, legible(*control, frame.key_labels));
  const auto is_part = [&](Action other) {
    const auto part = actions.control_for(other);
    return other != action && part && whole_label_of(*part) == whole;
  };
  if (action == Action::aim_left || action == Action::orbit_left || std::ranges::any_of(prompt.actions, is_part))
    return whole;
  return control_label(*control, frame.key_labels);
}

float cap_width(const Canvas& canvas, std::string_view name) {
  return std::max(canvas.width_of(name, Font::caption) + 11, cap_height);
}

/// With the gap after the last.
float caps_width(const Canvas& canvas, const std::vector<std::string>& names) {
  float width = 0;
  for (const std::string& name : names) width += cap_width(canvas, name) + cap_gap;
  return width;
}

}  // namespace

std::string control_label(input::Control control, const input::KeyLabels* key_labels) {
  const std::string label = label_of(control, legible(control, key_labels));
  return control > input::Control::space && control <= input::key('`') ? capitals(label) : label;
}

std::vector<std::string> control_names(const Actions& actions, const Prompt& prompt) {
  std::vector<std::string> names;
  for (const Action action : prompt.actions) {
    std::string name = capitals(name_for(actions, action, prompt));
    if (!name.empty() && !std::ranges::contains(names, name)) names.push_back(std::move(name));
  }
  return names;
}

float draw_caps(const Canvas& canvas, glm::vec2 at, const Actions& actions, const Prompt& prompt, Align align) {
  const std::vector<std::string> names = control_names(actions, prompt);
  const float whole = caps_width(canvas, names);
  float left = at.x - (whole - cap_gap) * static_cast<float>(align) / 2;
  for (const std::string& name : names) {
    constexpr float bevel = 4;
    const float right = left + cap_width(canvas, name);
    const float top = at.y - cap_height / 2;
    const float bottom = at.y + cap_height / 2;
    const Points corners{{left, top}, {right, top}, {right, bottom - bevel}, {right - bevel, bottom}, {left, bottom}};
    canvas.fill(corners, faded(colour::shade, 0.55F));
    canvas.outline(corners, faded(colour::quiet, 0.6F));
    canvas.text({(left + right + 1) / 2, at.y}, name, {.font = Font::caption, .align = Align::centre});
    left = right + cap_gap;
  }
  return whole;
}

void draw_prompts(const Canvas& canvas, glm::vec2 at, const Actions& actions, const std::vector<Prompt>& prompts) {
  float whole = -prompt_gap;
  for (const Prompt& prompt : prompts) {
    const float caps = caps_width(canvas, control_names(actions, prompt));
    if (caps > 0) whole += caps + label_gap + canvas.width_of(prompt.label, Font::body) + prompt_gap;
  }
  at.x -= whole / 2;
  for (const Prompt& prompt : prompts) {
    const float caps = draw_caps(canvas, at, actions, prompt, Align::left);
    if (caps > 0) at.x += caps + label_gap + canvas.text({at.x + caps + label_gap, at.y}, prompt.label) + prompt_gap;
  }
}

}  // namespace myriad::ui
