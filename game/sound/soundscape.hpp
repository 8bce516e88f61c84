#pragma once

#include <future>
#include <memory>

#include "engine/core/layers.hpp"
#include "engine/core/maths.hpp"

namespace myriad::audio {
class Device;
}

namespace myriad::match {
struct Snapshot;
}

namespace myriad::sound {

struct Mix;

/// The player's choices. A volume is a slider's position, from 0 to 1.
struct Settings {
  float master = 1;
  float effects = 1;
  float music = 1;
  float interface = 1;  ///< Menu ticks and cockpit warnings.
  bool hrtf = false;    ///< Binaural sound for headphones.
};

struct Frame {
  /// Null when there is no battle. Passing the same snapshot again does not repeat its events.
  const match::Snapshot* snapshot = nullptr;
  Pose listener;
  glm::vec3 listener_velocity{0};
  float seconds = 0;    ///< Real time since the last frame.
  bool paused = false;  ///< Silences the battle. Music and menu ticks go on.
  Settings settings;
};

/// A `gunshot` is a sample of the effects' volume, and is heard even while the battle is silent.
enum class Tick { move, confirm, back, gunshot };

/// Everything that the player hears.
class Soundscape {
 public:
  /// Reads sounds/mix.toml and throws an Error if it is wrong.
  /// While there is no sound device it is silent, and looks for one on another thread every two seconds.
  /// The effects load on another thread, so the first frames are silent, and `update` throws if a file is damaged.
  explicit Soundscape(const Layers& layers);
  /// Plays on `device`, such as a loopback, from the very first frame.
  Soundscape(const Layers& layers, audio::Device& device);
  ~Soundscape();

  /// Call once a frame, in menus too.
  void update(const Frame& frame);
  void tick(Tick tick);
  /// Whether it has a device and has loaded its sounds.
  bool audible() const;

 private:
  struct State;
  void look_for_device(const Frame& frame);

  std::shared_ptr<const Mix> mix_;
  /// Null while there is no device.
  std::unique_ptr<State> state_;
  std::future<std::unique_ptr<State>> search_;
  float seconds_to_search_ = 0;
};

}  // namespace myriad::sound
