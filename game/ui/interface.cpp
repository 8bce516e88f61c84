#include "game/ui/interface.hpp"

#include "game/ui/controls/wheel.hpp"
#include "game/ui/overlay/inspect.hpp"
#include "game/ui/overlay/panel.hpp"
#include "game/ui/screens/pause.hpp"
#include "game/ui/screens/results.hpp"
#include "game/ui/screens/rewind.hpp"
#include "game/ui/screens/tactical.hpp"
#include "game/ui/screens/upgrade.hpp"

namespace myriad::ui {

constexpr float plot_filling_seconds = 2;

struct Interface::State {
  explicit State(const InterfaceOptions& settings)
      : flight(settings.flight), culling(settings.culling), wants_overlay(settings.overlay) {}

  Screen& current() const { return *screens[static_cast<std::size_t>(id)]; }

  FlightScreen flight;
  PauseScreen pause;
  ResultsScreen results;
  TacticalScreen tactical;
  InspectScreen inspect;
  RewindScreen rewind;
  UpgradeScreen upgrade;
  /// In the order of ScreenId.
  std::array<Screen*, screen_names.size()> screens{&flight, &tactical, &inspect, &pause, &results, &rewind, &upgrade};
  ScreenId id = ScreenId::flight;
  /// Entered at the start of the next frame, with that frame's snapshot.
  std::optional<ScreenId> next = ScreenId::flight;

  std::optional<ScreenId> opening;
  float seconds_to_opening = 0;

  Wheel wheel;
  view::Culling culling;
  bool wants_overlay;
  std::optional<OverlayPanel> overlay;
  float cell_size = 0;
  Lens lens;
  bool mouse_is_free = false;
};

Interface::Interface(const InterfaceOptions& settings) : state_(std::make_unique<State>(settings)) {}
Interface::~Interface() = default;

void Interface::begin_battle(ScreenId screen, bool person) {
  State& state = *state_;
  // An offer does not outlast a frame of flight with a scripted pilot.
  state.next = screen == ScreenId::upgrade ? screen : ScreenId::flight;
  state.opening = screen != state.next && screen != ScreenId::results ? std::optional(screen) : std::nullopt;
  state.seconds_to_opening = screen == ScreenId::inspect ? plot_filling_seconds : 0;
  state.wants_overlay = state.wants_overlay || screen == ScreenId::inspect;
  state.cell_size = 0;
  state.flight.seat(person);
}

std::string_view Interface::screen_name() const { return screen_names[static_cast<std::size_t>(state_->id)]; }

Wishes Interface::steer(Scene& scene) {
  State& state = *state_;
  if (state.next) {
    state.id = *std::exchange(state.next, std::nullopt);
    state.wheel = {};
    state.current().enter(scene, state.lens);
  }
  if (const auto chosen = state.wheel.update(scene.actions)) scene.actions.press(*chosen);
  if (state.id == ScreenId::inspect) state.wants_overlay = true;
  if (scene.actions.pressed(Action::overlay)) state.wants_overlay = !state.wants_overlay;
  if (!state.wants_overlay) state.overlay.reset();
  if (state.wants_overlay && !state.overlay) state.overlay.emplace(state.culling, scene.snapshot.ships.size());

  Wishes wishes{
      .command = {.aim = scene.hud().aim, .hands_off = true},
      .view = {
          .seat = scene.seat, .real_seconds = scene.seconds, .mode = state.flight.camera(), .culling = state.culling}};
  state.current().steer(scene, wishes);
  if (state.overlay) state.overlay->steer(wishes.view);
  const float cell_size = state.overlay ? state.overlay->cell_size() : 0;
  if (std::exchange(state.cell_size, cell_size) != cell_size) wishes.cell_size = cell_size;
  state.seconds_to_opening -= scene.seconds;
  if (state.opening && state.seconds_to_opening < 0) wishes.next_screen = std::exchange(state.opening, std::nullopt);
  state.next = wishes.next_screen;
  state.mouse_is_free = !wishes.capture_mouse;
  return wishes;
}

void Interface::draw(const Scene& scene, const render::Camera& camera, const view::ViewStatistics& statistics) {
  State& state = *state_;
  state.lens = {camera, scene.canvas.size()};
  state.current().draw(scene, state.lens);
  state.wheel.draw(scene.canvas);
  if (state.overlay) state.overlay->draw(scene, statistics, state.mouse_is_free);
}

}  // namespace myriad::ui
