#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "engine/render/camera.hpp"
#include "engine/render/quality.hpp"
#include "game/view/camera/camera_mode.hpp"

namespace myriad::match {
struct Snapshot;
}

namespace myriad::view {

/// What the debug overlay draws into the scene.
struct DebugLayers {
  bool occupied_cells = false;
  bool player_cells = false;
  bool boxes = false;
  bool contacts = false;
};

/// How the display list is collected. With `compare` the other way runs too, only to be timed.
struct Culling {
  bool scan = false;
  bool compare = false;
};

/// One frame's wishes.
struct ViewRequest {
  render::Viewport viewport;
  std::size_t seat = 0;
  /// Since the last frame, by the player's clock: cameras do not slow down with the battle.
  float real_seconds = 0;
  /// The live aim. Without one the camera follows the aim in the snapshot, as for a scripted pilot.
  std::optional<glm::quat> aim;
  /// While the seat has no ship, the death camera takes over by itself.
  CameraMode mode = CameraMode::chase;
  /// Replaces the seat's camera.
  std::optional<Pose> free_camera;
  /// From 0 to 1: how far the picture has become the backdrop of a map, with the sky and any great crowd dimmed.
  float map_share = 0;
  /// From 0 to 1.
  float shake = 1;
  /// Without them, effects keep their fire, smoke and sparks but lose their glare, and light nothing.
  bool flashes = true;
  /// Streaking dust, and the camera's answer to speed.
  bool speed_effects = true;
  /// Vertical, at cruising speed.
  float field_of_view_degrees = 60;
  DebugLayers debug;
  Culling culling;
};

struct ViewStatistics {
  std::size_t draw_calls = 0;
  std::size_t triangles = 0;
  std::size_t movers_in_view = 0;
  std::size_t rocks_in_view = 0;
  std::size_t sprites = 0;
  /// The view's own code, without GL calls.
  double view_ms = 0;
  /// Collecting the display list from the spatial hash, and by scanning every body. 0 for a way that did not run.
  double hash_ms = 0;
  double scan_ms = 0;
  /// As in render::Tally.
  double gpu_ms = 0;
};

/// Draws battles from their snapshots. One view serves any number of battles of the same mission.
class BattleView {
 public:
  /// Loads the battle's models and bakes its sky. Throws an Error if a file is missing or faulty.
  BattleView(const match::Snapshot& first, render::Quality quality);
  ~BattleView();

  /// Call once with each new snapshot, drawn or not: starts its events' effects and extends the trails.
  /// When time goes back or leaps ahead, the old ones are dropped.
  void observe(const match::Snapshot& snapshot);

  /// Fills the viewport of the window's framebuffer. Returns the camera, for the HUD and the listener.
  render::Camera draw(const match::Snapshot& snapshot, const ViewRequest& request);

  /// Of the last frame.
  const ViewStatistics& statistics() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace myriad::view
