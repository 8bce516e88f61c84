#include "game/ui/overlay/panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <format>
#include <ranges>

#include "engine/core/timing.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

// In widths of the panel's type.
constexpr float value_column = 10.5F;
constexpr float plot_column = 18;
constexpr float panel_width = 26;

/// Counting every cell and brute force are slow in a large battle, so they get these shares of the time.
constexpr float recount_share = 0.02F;
constexpr double check_share = 0.3;

/// The fastest cells are too large to look like cells, so the overlay opens with these if the battle can afford them.
constexpr float visible_cell_size = 100;
constexpr std::size_t affordable_ships = 5000;

/// In flight only this many systems are listed, so that the panel keeps its height and does not hide the HUD.
constexpr std::size_t flight_system_count = 5;

float em(float count) { return count * ImGui::GetFontSize(); }
void say(std::string_view text) { ImGui::TextUnformatted(text.data(), text.data() + text.size()); }
std::string ms(double time) { return std::format("{:.3f} ms", time); }
bool section(const char* title) { return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen); }

void row(std::string_view name, std::string_view value) {
  say(name);
  ImGui::SameLine(em(value_column));
  say(value);
}

}  // namespace

OverlayPanel::OverlayPanel(const view::Culling& culling, std::size_t ships)
    : culling_(culling), automatic_cell_size_(ships > affordable_ships), cell_size_(visible_cell_size) {}

void OverlayPanel::steer(view::ViewRequest& request) const {
  request.debug = layers_;
  request.culling = culling_;
}

const OverlayPanel::History& OverlayPanel::record(std::string_view name, double value) {
  History& history = histories_[name];
  if (tick_is_new_) {
    history.values[history.next] = static_cast<float>(value);
    history.next = (history.next + 1) % history.values.size();
  }
  return history;
}

void OverlayPanel::plot_time(std::string_view name, double time) { plot(name, record(name, time), ms(time)); }

void OverlayPanel::plot(std::string_view name, const History& history, const std::string& text) {
  row(name, text);
  ImGui::SameLine(em(plot_column));
  ImGui::PushID(&history);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PlotLines("", history.values.data(), static_cast<int>(history.values.size()), static_cast<int>(history.next),
                   nullptr, 0, FLT_MAX, {ImGui::GetContentRegionAvail().x, em(1)});
  ImGui::PopStyleVar();
  ImGui::PopID();
}

void OverlayPanel::draw_counts(const Scene& scene) {
  const collision::Space& space = scene.snapshot.movers->space;
  seconds_to_recount_ -= scene.seconds;
  if (seconds_to_recount_ <= 0 && counted_serial_ != scene.snapshot.serial) {
    const Stopwatch stopwatch;
    occupancy_ = occupancy_of(space);
    counted_serial_ = scene.snapshot.serial;
    seconds_to_recount_ = static_cast<float>(stopwatch.elapsed_ms()) / 1000 / recount_share;
  }

  const collision::StepCounts& counts = space.counts();
  if (automatic_cell_size_) cell_size_ = counts.cell_size;
  const auto count = [&](std::string_view name, std::size_t value) {
    plot(name, record(name, static_cast<double>(value)), grouped(value));
  };
  count("Moving bodies", counts.movers);
  row("Static bodies", grouped(counts.statics));
  count("Occupied cells", occupancy_.cells);
  row("n(n-1)/2 pairs", grouped(pairs_among(counts.movers + counts.statics) - pairs_among(counts.statics)));
  count("Candidate pairs", counts.candidate_pairs);
  count("SAT tests", counts.sat_tests);
  count("Collisions", counts.collisions);
  plot_time("Bounds", counts.bounds_ms);
  plot_time("Fill cells", counts.cells_ms);
  plot_time("Pairs and SAT", counts.pairs_ms);
}

void OverlayPanel::draw_cells() {
  std::array<float, Occupancy{}.histogram.size()> bars{};
  std::ranges::transform(occupancy_.histogram, bars.begin(),
                         [](std::size_t cells) { return std::log1p(static_cast<float>(cells)); });
  say(std::format("Cells by occupants, 1 to {}+ (log). Most: {}", bars.size(), occupancy_.fullest));
  ImGui::PlotHistogram("##occupancy", bars.data(), static_cast<int>(bars.size()), 0, nullptr, 0, FLT_MAX,
                       {ImGui::GetContentRegionAvail().x, em(2.5F)});
  ImGui::SetNextItemWidth(em(15));
  if (ImGui::SliderFloat("##cell size", &cell_size_, 16, 2000, "cell size %.0f m",
                         ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput)) {
    automatic_cell_size_ = false;
  }
  ImGui::SameLine();
  ImGui::Checkbox("Automatic", &automatic_cell_size_);

  ImGui::Checkbox("Cells", &layers_.occupied_cells);
  ImGui::SameLine();
  ImGui::Checkbox("Mine", &layers_.player_cells);
  ImGui::SameLine();
  ImGui::Checkbox("Boxes", &layers_.boxes);
  ImGui::SameLine();
  ImGui::Checkbox("Contacts", &layers_.contacts);
}

void OverlayPanel::draw_check(const Scene& scene) {
  ImGui::Checkbox("Check the movers by brute force", &checking_);
  if (!checking_) {
    check_.reset();
    verdict_.clear();
    return;
  }
  if (!check_ || (check_->done() && checked_tick_ != scene.snapshot.tick)) {
    check_.emplace(scene.snapshot.movers);
    checked_tick_ = scene.snapshot.tick;
  }
  check_->work(1000 * check_share * scene.seconds);
  if (check_->done()) {
    verdict_ =
        std::format("Tick {}: {} collisions, {}\nBrute force {}, hash {}", checked_tick_, check_->collisions(),
                    check_->agrees() ? "the same" : "DIFFERENT", ms(check_->brute_force_ms()), ms(check_->hash_ms()));
  }
  ImGui::ProgressBar(check_->progress(), {-1, em(0.3F)}, "");
  say(verdict_);
}

void OverlayPanel::draw_times(const Scene& scene, bool every_system) {
  const sim::Profile& profile = scene.snapshot.profile;
  plot_time("Whole tick", profile.total_ms);
  std::vector<std::pair<float, const sim::SystemTime*>> by_total_time;
  by_total_time.reserve(profile.systems.size());
  for (const sim::SystemTime& system : profile.systems) {
    by_total_time.emplace_back(std::ranges::fold_left(record(system.name, system.ms).values, 0.F, std::plus{}),
                               &system);
  }
  std::ranges::sort(by_total_time, std::greater{});
  if (!every_system && by_total_time.size() > flight_system_count) by_total_time.resize(flight_system_count);
  for (const sim::SystemTime* system : by_total_time | std::views::values) {
    plot(system->name, histories_[system->name], ms(system->ms));
  }
}

void OverlayPanel::draw_view(const view::ViewStatistics& statistics) {
  const auto time = [](double taken) { return taken > 0 ? ms(taken) : "-"; };
  row("In view",
      std::format("{} movers, {} rocks", grouped(statistics.movers_in_view), grouped(statistics.rocks_in_view)));
  row("Drawn", std::format("{} calls, {} tris", statistics.draw_calls, grouped(statistics.triangles)));
  row("Display list", std::format("hash {}, scan {}", time(statistics.hash_ms), time(statistics.scan_ms)));
  if (ImGui::Checkbox("Scan one big array", &culling_.scan)) culling_.compare = culling_.compare || culling_.scan;
  ImGui::SameLine();
  ImGui::Checkbox("Time both", &culling_.compare);
}

void OverlayPanel::draw(const Scene& scene, const view::ViewStatistics& statistics, bool takes_mouse) {
  tick_is_new_ = tick_ != scene.snapshot.tick;
  tick_ = scene.snapshot.tick;

  const ImVec2 picture = ImGui::GetIO().DisplaySize;
  const ImGuiWindowFlags flags = ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                                 ImGuiWindowFlags_NoCollapse |
                                 (takes_mouse ? ImGuiWindowFlags_None : ImGuiWindowFlags_NoInputs);
  const auto begin = [&](const std::string& title, float across) {
    const float top = picture.y / 11;
    ImGui::SetNextWindowPos({glm::mix(em(0.6F), picture.x - em(0.6F), across), top}, ImGuiCond_Always, {across, 0});
    ImGui::SetNextWindowSizeConstraints({em(panel_width), 0}, {em(panel_width), picture.y - top});
    ImGui::SetNextWindowBgAlpha(0.78F);
    ImGui::Begin(title.c_str(), nullptr, flags);
  };

  begin(std::format("Spatial hash, tick {}###hash", grouped(scene.snapshot.tick)), 0);
  draw_counts(scene);
  ImGui::Separator();
  draw_cells();
  draw_check(scene);
  for (const std::string& name : control_names(scene.actions, {{Action::inspect}})) {
    if (!takes_mouse) ImGui::TextDisabled("%s: hold the battle and free the mouse", name.c_str());
  }
  ImGui::End();

  begin(std::format("{:.0f} frames a second###times", ImGui::GetIO().Framerate), 1);
  if (section("View")) draw_view(statistics);
  // The full list would cover the ships that the inspection explains, so it opens on a click.
  if (takes_mouse != std::exchange(took_mouse_, takes_mouse)) ImGui::SetNextItemOpen(!takes_mouse);
  if (section("Simulation")) draw_times(scene, takes_mouse);
  ImGui::End();
}

}  // namespace myriad::ui
