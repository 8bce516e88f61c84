#include "game/app/report.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/render/context.hpp"
#include "game/app/graphics_quality.hpp"
#include "game/match/snapshot.hpp"
#include "game/sim/stage.hpp"

namespace myriad::app {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const glm::vec3& v) { return {v.x, v.y, v.z}; }

void print_line(const Json& json) {
  std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
}

}  // namespace

void Report::add_frame(double milliseconds) {
  if (frame_ms_.empty()) first_frame_ms_ = since_launch_.elapsed_ms();
  frame_ms_.push_back(milliseconds);
}

void Report::print() const {
  Json json{{"frames", frame_ms_.size()},
            {"frame_ms_median", percentile(frame_ms_, 0.5)},
            {"frame_ms_p99", percentile(frame_ms_, 0.99)},
            {"first_frame_ms", first_frame_ms_},
            {"renderer", render::renderer_name()},
            {"gl_errors", render::gl_error_count()}};
  const auto add_median = [&](const char* name, auto figure) {
    std::vector<double> samples;
    samples.reserve(views_.size());
    for (const view::ViewStatistics& view : views_) samples.push_back(static_cast<double>(view.*figure));
    if (!samples.empty()) json[name] = percentile(samples, 0.5);
  };
  using View = view::ViewStatistics;
  add_median("draw_calls", &View::draw_calls);
  add_median("triangles", &View::triangles);
  add_median("sprites", &View::sprites);
  add_median("movers_in_view", &View::movers_in_view);
  add_median("rocks_in_view", &View::rocks_in_view);
  add_median("gpu_ms", &View::gpu_ms);
  add_median("view_ms", &View::view_ms);
  add_median("hash_ms", &View::hash_ms);
  add_median("scan_ms", &View::scan_ms);
  print_line(json);
}

void print_trace(std::string_view screen) { print_line({{"screen", screen}}); }

void print_trace(std::string_view screen, const match::Snapshot& snapshot, const render::Camera& camera,
                 render::Quality quality) {
  const match::Hud& hud = snapshot.huds.front();
  print_line({{"screen", screen},
              {"mission", snapshot.mission->name},
              {"ship_type", snapshot.content->ships[hud.type].name},
              {"seed", snapshot.stage->setup.seed},
              {"tick", snapshot.tick},
              {"ship", hud.ship.bits},
              {"autopilot", hud.autopilot},
              {"position", to_json(hud.pose.position)},
              {"forward", to_json(forward_of(hud.pose.orientation))},
              {"aim", to_json(forward_of(hud.aim))},
              {"aim_up", to_json(up_of(hud.aim))},
              {"camera", to_json(camera.pose.position)},
              {"speed", glm::length(hud.velocity)},
              {"boosting", hud.boosting},
              {"advice", hud.instruction},
              {"target", hud.target ? to_json(hud.lead_point) : Json()},
              {"waypoint", hud.mission.waypoint ? to_json(hud.mission.waypoint->position) : Json()},
              {"dock", hud.dock ? Json{to_json(hud.dock->mouth), to_json(hud.dock->inward)} : Json()},
              {"shots", hud.record.shots},
              {"kills", hud.record.kills},
              {"deaths", hud.record.deaths},
              {"score", hud.record.score},
              {"quality", settings::quality_names[std::to_underlying(to_setting(quality))]}});
}

}  // namespace myriad::app
