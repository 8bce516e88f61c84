#pragma once

#include <initializer_list>

#include "engine/core/random.hpp"
#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

/// A seed, passed by value. Each use names its own branch, so that a sound does not depend on the order in which the
/// compiler evaluates an expression, and changing one layer leaves the others as they were.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}

  Dice operator[](std::uint64_t branch) const { return Dice(Random(seed_, branch).bits()); }
  Random random() const { return Random(seed_); }
  double between(double low, double high) const { return std::lerp(low, high, double{random().unit()}); }
  /// 1, give or take `spread`.
  double about(double spread) const { return between(1 - spread, 1 + spread); }

 private:
  std::uint64_t seed_;
};

Signal sine(double seconds, const Signal& hertz);
/// Band-limited. `phase` is in turns.
Signal saw(double seconds, const Signal& hertz, double phase = 0.5);
/// A sine whose phase is moved by up to `index` radians by another at `ratio` times its frequency.
Signal fm(double seconds, const Signal& hertz, double ratio, const Signal& index);
/// Saws that drift apart by about `detune` (0.01 is 1%), as players in a section do.
Signal ensemble(double seconds, const Signal& hertz, int players, double detune, Dice dice);

Signal noise(double seconds, Dice dice);
/// Impulses at random times and of very uneven size, about `per_second` of them.
Signal crackle(double seconds, const Signal& per_second, Dice dice);
/// Drifts smoothly about 1, by up to `depth`, changing course `hertz` times a second.
Signal wander(double seconds, double hertz, double depth, Dice dice);

struct Mode {
  double ratio;
  double gain;
  double decay;  ///< As a share of the whole length.
};

/// A struck body: sines at multiples of `hertz` that each die away.
Signal ring(double seconds, double hertz, const std::vector<Mode>& modes);

/// Rises to 1 in `attack`, then falls 60 dB in the rest of `seconds` and ends at 0.
Signal strike(double attack, double seconds);
/// Rises to 1 in `attack`, holds until `held`, and falls to 0 in `release`.
Signal gate(double attack, double held, double release);
/// Settles from one frequency to another, 63% of the octaves in `lag` seconds.
Signal glide(double from, double to, double lag);

struct Point {
  double seconds;
  double value;
};

/// Eases from each point to the next. The first is at 0 s.
Signal curve(std::initializer_list<Point> points);

}  // namespace myriad::soundsmith
