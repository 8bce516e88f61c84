#include "game/app/hangar.hpp"

#include <algorithm>
#include <format>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/model/import.hpp"
#include "engine/platform/termination.hpp"
#include "game/app/display.hpp"
#include "game/app/reload.hpp"
#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/paint/words.hpp"
#include "game/view/look/model_look.hpp"
#include "game/view/look/sky_file.hpp"

namespace myriad::app {
namespace {

namespace fs = std::filesystem;
using ui::Action;

constexpr float degrees_per_second = 12;

/// A ship as it is fitted, or any other model as its file has it.
struct Exhibit {
  std::string name;
  std::string file;
  const content::ShipType* ship = nullptr;
};

/// The one that was asked for, and after it the game's others.
std::vector<Exhibit> exhibits_of(const content::Content& content, const std::string& choice) {
  std::vector<Exhibit> exhibits;
  exhibits.reserve(content.ships.size());
  for (const content::ShipType& ship : content.ships) exhibits.push_back({ship.name, ship.model, &ship});
  for (const fs::path& file : files_in(fs::path(content.layers.folders.front()) / "models")) {
    if (std::ranges::contains(exhibits, file.stem().string(), &Exhibit::name)) continue;
    exhibits.push_back({file.stem().string(), find_file(content.layers, file.filename().string(), "models")});
  }
  const auto own = std::ranges::find(exhibits, choice, &Exhibit::name);
  if (own != exhibits.end()) {
    std::ranges::rotate(exhibits, own);
  } else if (fs::exists(choice)) {
    exhibits.insert(exhibits.begin(), {fs::path(choice).stem().string(), choice});
  } else {
    throw Error("{}: no such file, and no ship or model of that name", choice);
  }
  return exhibits;
}

void show(const Exhibit& exhibit, view::HangarView& view, Display& display) {
  if (exhibit.ship != nullptr) {
    view.show(view::load_ship_model(*exhibit.ship));
    return;
  }
  display.warn(model::try_model(exhibit.file));
  view.show(model::load_model(exhibit.file), exhibit.name.starts_with("rock"));
}

void steer(view::HangarRequest& request, const Frame& frame, bool turning) {
  view::Orbit orbit{
      .distance = 1 / request.zoom, .yaw_degrees = request.yaw_degrees, .pitch_degrees = request.pitch_degrees};
  ui::turn_and_zoom(orbit, frame.actions, frame.seconds);
  request.yaw_degrees = orbit.yaw_degrees + (turning ? degrees_per_second * frame.seconds : 0);
  request.pitch_degrees = orbit.pitch_degrees;
  request.zoom = std::clamp(1 / orbit.distance, min_hangar_zoom, max_hangar_zoom);

  if (frame.actions.pressed(Action::show_shapes)) request.collision_shapes = !request.collision_shapes;
  if (frame.actions.pressed(Action::show_wrecked)) request.wrecked = !request.wrecked;
  if (frame.actions.pressed(Action::next_detail))
    request.level_of_detail = (request.level_of_detail + 1) % hangar_details;
  request.hardpoints = request.collision_shapes;
  request.viewport = frame.viewport;
}

void draw_caption(const Frame& frame, const Exhibit& exhibit, const view::HangarRequest& request) {
  const ui::Canvas& canvas = frame.canvas;
  std::string name = ui::capitals(exhibit.name);
  std::ranges::replace(name, '_', ' ');
  canvas.text({ui::margin, ui::margin}, name, {.font = ui::Font::menu});
  const std::string detail = std::format("Detail {}", request.level_of_detail);
  canvas.glow({canvas.centre().x, canvas.size().y - ui::margin}, {canvas.size().x, 70},
              ui::faded(ui::colour::shade, 0.95F));
  ui::draw_prompts(canvas, {canvas.centre().x, canvas.size().y - ui::margin}, frame.actions,
                   {{{Action::left, Action::right}, "Model"},
                    {{Action::orbit_left}, "Orbit"},
                    {{Action::zoom_in, Action::zoom_out}, "Zoom"},
                    {{Action::play}, "Turn"},
                    {{Action::show_shapes}, "Shapes"},
                    {{Action::show_wrecked}, "Wrecked"},
                    {{Action::next_detail}, detail},
                    {{Action::back}, "Quit"}});
}

}  // namespace

void show_hangar(const Options& options) {
  Report report;
  LoadedMods loaded = load_mods(options.battle.mods);
  print_faults(loaded.faults);
  std::vector<Exhibit> exhibits =
      exhibits_of(*loaded.content, options.hangar->empty() ? "concord_fighter" : *options.hangar);
  Display display(options, report);
  show_faults(loaded.faults, display.notices());
  view::HangarView view(view::load_sky(loaded.content->layers, "hangar"), display.quality());
  show(exhibits.front(), view, display);
  Reloader reloader(loaded.fingerprint);
  view::HangarRequest request = options.turntable;
  bool turning = true;

  const platform::ExitGuard guard([&] { display.save_settings(); });
  display.run([&](Frame& frame) {
    try {
      if (const auto fresh = reloader.update(frame, options.battle.mods, *loaded.content, display.notices())) {
        const Exhibit& shown = exhibits.front();
        exhibits = exhibits_of(*fresh, shown.ship != nullptr ? shown.name : shown.file);
        loaded.content = fresh;
        show(exhibits.front(), view, display);
      }
      if (const bool next = frame.actions.pressed(Action::right); next || frame.actions.pressed(Action::left)) {
        std::ranges::rotate(exhibits, next ? exhibits.begin() + 1 : exhibits.end() - 1);
        show(exhibits.front(), view, display);
      }
    } catch (const Error& error) {
      display.warn({error.what()});
    }
    if (frame.actions.pressed(Action::play)) turning = !turning;
    steer(request, frame, turning && !frame.actions.held(Action::drag));
    view.draw(request);
    if (options.hud) draw_caption(frame, exhibits.front(), request);
    if (options.trace) print_trace("viewer");
    frame.quit = frame.actions.pressed(Action::back);
  });
}

}  // namespace myriad::app
