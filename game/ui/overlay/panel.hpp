#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "game/ui/overlay/census.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// The debug overlay's figures and switches. It exists only while the overlay is open, so it costs nothing otherwise.
class OverlayPanel {
 public:
  OverlayPanel(const view::Culling& culling, std::size_t ships);

  /// Adds what the switches ask of the view.
  void steer(view::ViewRequest& request) const;
  /// In metres. 0: automatic.
  float cell_size() const { return automatic_cell_size_ ? 0 : cell_size_; }

  /// While the mouse flies the ship, the panel must not take it.
  void draw(const Scene& scene, const view::ViewStatistics& statistics, bool takes_mouse);

 private:
  /// The last values of one figure, oldest first from `next`.
  struct History {
    std::array<float, 120> values{};
    std::size_t next = 0;
  };

  const History& record(std::string_view name, double value);
  static void plot(std::string_view name, const History& history, const std::string& text);
  void plot_time(std::string_view name, double time);
  void draw_counts(const Scene& scene);
  void draw_cells();
  void draw_check(const Scene& scene);
  void draw_times(const Scene& scene, bool every_system);
  void draw_view(const view::ViewStatistics& statistics);

  view::DebugLayers layers_{.occupied_cells = true, .player_cells = true, .boxes = true, .contacts = true};
  view::Culling culling_;
  bool automatic_cell_size_;
  float cell_size_;
  bool took_mouse_ = false;

  std::optional<sim::Tick> tick_;
  bool tick_is_new_ = false;
  std::map<std::string_view, History> histories_;
  Occupancy occupancy_;
  std::optional<std::uint64_t> counted_serial_;
  float seconds_to_recount_ = 0;

  bool checking_ = false;
  std::optional<BruteForceCheck> check_;
  sim::Tick checked_tick_ = 0;
  std::string verdict_;
};

}  // namespace myriad::ui
