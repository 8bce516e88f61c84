#include "game/ui/screens/tactical.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "engine/core/timing.hpp"
#include "game/sim/stage.hpp"
#include "game/ui/controls/pointer.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/hud/panels.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"
#include "game/ui/screens/upgrade.hpp"

namespace myriad::ui {
namespace {

/// In the order of content::Job.
constexpr std::array duties{"intercepting", "escorting",  "striking",    "defending",
                            "hunting",      "travelling", "on your wing"};
static_assert(duties.size() == content::job_names.size());

/// Far enough to hold every capital ship and all but the stray squadrons.
view::Orbit whole_battle(const Scene& scene) {
  const match::Snapshot& snapshot = scene.snapshot;
  const auto distance_to = [&](entity::Row row) { return glm::length(snapshot.ships[row].pose.position); };
  std::vector<double> distances;
  distances.reserve(snapshot.squadrons.size());
  for (const match::SquadronView& squadron : snapshot.squadrons) distances.push_back(distance_to(squadron.leader));
  float radius = std::max(static_cast<float>(percentile(distances, 0.95)), 1000.F);
  for (const match::CapitalView& capital : snapshot.capitals) radius = std::max(radius, distance_to(capital.row));

  // One front is best seen from its side, with the fleets left and right. Many make a wall, seen from behind our lines.
  if (snapshot.stage->fronts.size() > 2) return {.distance = 1.8F * radius, .yaw_degrees = 35, .pitch_degrees = 12};
  return {.distance = 1.8F * radius, .yaw_degrees = 78, .pitch_degrees = 46};
}

void draw_orders(const Scene& scene, const Canvas& canvas, const Lens& lens, const std::vector<Token>& tokens) {
  for (const Token& token : tokens) {
    if (token.friendly && token.first != nullptr && token.first->ordered_at) {
      lens.line(canvas, token.position, token.first->goal, faded(colour::goal, 0.7F));
    }
  }
  if (const auto at = lens.find(scene.own_pose().position); at && !scene.hud().death) {
    draw_dart(canvas, *at - glm::vec2{0, 12}, {0, 1}, 7, colour::ink);
    canvas.text(*at - glm::vec2{0, 28}, "YOU", {.font = Font::caption, .align = Align::centre});
  }
}

void draw_description(const Canvas& canvas, const Token& token) {
  std::string title(token.title);
  std::string detail = std::format("{:.0f}%", 100 * token.health);
  if (token.squadrons > 1) {
    title = std::format("{} squadrons", token.squadrons);
    detail = std::format("{} ships", grouped(token.ships));
  } else if (token.squadrons == 1) {
    detail = std::format("{} {}", token.ships,
                         token.first->ordered_at ? "under orders" : duties[std::to_underlying(token.first->job)]);
  }
  const float radius = token.radius + 7;
  const glm::vec2 at = token.at + glm::vec2{radius + 12, -8};
  canvas.glow(at + glm::vec2{60, 8}, {130, 44}, faded(colour::shade, 0.8F));
  draw_bracket(canvas, token.at, radius, token.friendly, colour::ink);
  canvas.text(at, title, {.colour = side_colour(token.friendly)});
  canvas.text(at + glm::vec2{0, 17}, capitals(detail), {Font::caption, colour::quiet});
}

}  // namespace

void TacticalScreen::enter(const Scene& scene, const Lens& lens) {
  lens_ = lens;
  leaving_ = false;
  chosen_ = {};
  chosen_ship_ = {};
  camera_offset_ = to_local({scene.own_pose().position, lens.camera.pose.orientation}, lens.camera.pose.position);
  rig_.begin(lens.camera.pose, whole_battle(scene));
}

const match::SquadronView* TacticalScreen::chosen_squadron(const Scene& scene) const {
  const auto found = std::ranges::find(scene.snapshot.squadrons, chosen_.squadron, &match::SquadronView::id);
  return found != scene.snapshot.squadrons.end() ? &*found : nullptr;
}

void TacticalScreen::command(const Scene& scene, Wishes& wishes) {
  const match::SquadronView* squadron = chosen_squadron(scene);
  if (pointer_pressed(scene)) {
    const std::vector<Token> tokens = lay_out_map(scene, lens_, rig_.goal());
    const Token* token = token_at(tokens, pointer_of(scene));
    const match::ShipView* ship = token == nullptr ? ship_at_pointer(scene, lens_) : nullptr;
    const bool enemy = token != nullptr ? !token->friendly : ship != nullptr && ship->side != scene.hud().side;
    if (enemy && squadron != nullptr) {
      wishes.command.order = {chosen_.squadron, chosen_.radius,
                              token != nullptr ? token->subject : sim::Target{ship->id}};
      wishes.sound = sound::Tick::confirm;
    } else if (!enemy) {
      const bool squadrons = token != nullptr && token->first != nullptr;
      chosen_ = squadrons ? sim::Order{token->first->id, token->spread} : sim::Order{};
      chosen_ship_ = ship != nullptr && ship->capital == match::not_capital ? ship->id : sim::ShipId{};
      wishes.sound = sound::Tick::move;
    }
    return;
  }

  if (squadron != nullptr) chosen_ship_ = scene.snapshot.ships[squadron->leader].id;
  if (squadron != nullptr && scene.actions.pressed(Action::recall)) {
    wishes.command.order = chosen_;
    wishes.sound = sound::Tick::back;
  } else if (match::find_ship(scene.snapshot, chosen_ship_) != nullptr &&
             scene.actions.pressed(Action::take_controls)) {
    wishes.command.jump_into = chosen_ship_;
    wishes.sound = sound::Tick::confirm;
    leaving_ = true;
  }
}

void TacticalScreen::steer(const Scene& scene, Wishes& wishes) {
  const Actions& actions = scene.actions;
  wishes.pace.speed = 1;
  wishes.view.map_share = rig_.progress();
  if (leaving_) {
    const Pose seat{scene.own_pose().position, scene.hud().aim};
    wishes.view.free_camera = rig_.retreat({to_world(seat, camera_offset_), seat.orientation}, scene.seconds);
    if (rig_.progress() == 0) wishes.next_screen = ScreenId::flight;
  } else {
    const float distance = rig_.goal().distance;
    rig_.steer(scene, 3 * scene.snapshot.stage->arena_radius);
    // Zooming in keeps what is pointed at under the pointer.
    const float kept = rig_.goal().distance / distance;
    if (pointed_at_ && kept < 1) rig_.recentre(glm::mix(*pointed_at_, rig_.goal().centre, kept));
    wishes.view.free_camera = rig_.advance(scene.seconds);
    command(scene, wishes);
    if (actions.pressed(Action::tactical_view) || actions.pressed(Action::back) || has_offer(scene.hud()))
      leaving_ = true;
  }

  if (scene.debrief != nullptr) {
    wishes.next_screen = ScreenId::results;
  } else if (actions.frame().interrupted || (actions.pressed(Action::pause) && !actions.pressed(Action::back))) {
    wishes.next_screen = ScreenId::pause;
  }
}

void TacticalScreen::draw_choice(const Scene& scene, const Canvas& canvas, const Token* pointed) const {
  std::vector<Prompt> prompts{{{Action::select}, "Choose a squadron"}};
  if (const match::ShipView* ship = match::find_ship(scene.snapshot, chosen_ship_)) {
    const glm::vec3 position = scene.pose_of(*ship).position;
    if (const auto at = lens_.find(position)) canvas.arc({*at, 14}, colour::goal, 2);
    prompts = {{{Action::take_controls}, "Fly it"}};
    if (chosen_squadron(scene) != nullptr) {
      prompts.insert(prompts.begin(), {{{Action::select}, "Send at an enemy"}, {{Action::recall}, "Cancel its order"}});
      if (pointed != nullptr && !pointed->friendly) lens_.line(canvas, position, pointed->position, colour::ink);
    }
  }
  const glm::vec2 foot{canvas.centre().x, canvas.size().y - margin};
  canvas.glow(foot, {560, 100}, faded(colour::shade, 0.85F));
  draw_prompts(canvas, foot - glm::vec2{0, 30}, scene.actions, prompts);
  draw_prompts(canvas.faded(0.7F), foot, scene.actions,
               {{{Action::orbit_left}, "Orbit"},
                {{Action::pan_forward, Action::pan_left, Action::pan_back, Action::pan_right}, "Move"},
                {{Action::zoom_in, Action::zoom_out}, "Zoom"},
                {{Action::tactical_view}, "Back to your ship"}});
}

void TacticalScreen::draw(const Scene& scene, const Lens& lens) {
  lens_ = lens;
  const Canvas canvas = scene.canvas.faded(glm::smoothstep(0.4F, 0.9F, rig_.progress()));
  const std::vector<Token> tokens = lay_out_map(scene, lens, rig_.goal());
  draw_arena(scene, canvas, lens);
  for (const Token& token : tokens) draw_token(scene, canvas, lens, token);
  draw_orders(scene, canvas, lens, tokens);

  const Token* pointed = token_at(tokens, pointer_of(scene));
  if (pointed != nullptr) draw_description(canvas, *pointed);
  pointed_at_ = pointed != nullptr ? std::optional(pointed->position) : std::nullopt;
  draw_choice(scene, canvas, pointed);
  draw_pointer(scene);
  canvas.text({margin, margin}, "TACTICAL", {.font = Font::menu});
  draw_fleets(scene);
  draw_score(scene);
}

}  // namespace myriad::ui
