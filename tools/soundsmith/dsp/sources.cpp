#include "tools/soundsmith/dsp/sources.hpp"

#include <complex>

namespace myriad::soundsmith {
namespace {

constexpr double sixty_decibels = 3 * std::numbers::ln10;

double eased(double share) {
  share = std::clamp(share, 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

}  // namespace

Signal sine(double seconds, const Signal& hertz) {
  double phase = 0;
  return generate(seconds, [&](std::size_t index) {
    phase += turn * hertz.held(index) / sample_rate;
    return std::sin(phase);
  });
}

Signal saw(double seconds, const Signal& hertz, double phase) {
  return generate(seconds, [&](std::size_t index) {
    const double step = hertz.held(index) / sample_rate;
    phase += step;
    if (phase >= 1) phase -= 1;
    // Rounding off the two samples beside the jump removes most of the aliasing.
    const double after = std::max(0.0, 1 - phase / step);
    const double before = std::max(0.0, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
  });
}

Signal fm(double seconds, const Signal& hertz, double ratio, const Signal& index) {
  double phase = 0;
  return generate(seconds, [&](std::size_t sample) {
    phase += turn * hertz.held(sample) / sample_rate;
    return std::sin(phase + index.held(sample) * std::sin(phase * ratio));
  });
}

Signal ensemble(double seconds, const Signal& hertz, int players, double detune, Dice dice) {
  constexpr double drift_hertz = 7;
  Signal sum;
  for (int player = 0; player < players; ++player) {
    const Dice own = dice[static_cast<std::uint64_t>(player)];
    const double tuning = 1 + detune * ((player + 0.5) / players * 2 - 1);
    const Signal pitch = wander(seconds, drift_hertz * own[0].about(0.3), detune, own[1]) * hertz * tuning;
    add(sum, saw(seconds, pitch, own[2].between(0, 1)), 0, 1 / std::sqrt(players));
  }
  return sum;
}

Signal noise(double seconds, Dice dice) {
  Random random = dice.random();
  return generate(seconds, [&](std::size_t) { return random.between(-1, 1); });
}

Signal crackle(double seconds, const Signal& per_second, Dice dice) {
  Random random = dice.random();
  return generate(seconds, [&](std::size_t index) {
    return random.unit() * double{sample_rate} < per_second.held(index) ? std::pow(random.between(-1, 1), 3) : 0;
  });
}

Signal wander(double seconds, double hertz, double depth, Dice dice) {
  Random random = dice.random();
  double from = random.between(-1, 1);
  double to = random.between(-1, 1);
  double share = 0;
  return generate(seconds, [&](std::size_t) {
    share += hertz / sample_rate;
    if (share >= 1) {
      share -= 1;
      from = to;
      to = random.between(-1, 1);
    }
    return 1 + depth * (from + (to - from) * eased(share));
  });
}

Signal ring(double seconds, double hertz, const std::vector<Mode>& modes) {
  constexpr double highest_hertz = 16'000;
  Signal sum;
  for (const Mode& mode : modes) {
    if (hertz * mode.ratio > highest_hertz) continue;
    const double length = seconds * mode.decay;
    const auto step = std::exp(std::complex(-sixty_decibels / length, turn * hertz * mode.ratio) / double{sample_rate});
    std::complex<double> phasor = mode.gain;
    add(sum, generate(length, [&](std::size_t) { return (phasor *= step).imag(); }));
  }
  return sum;
}

Signal strike(double attack, double seconds) {
  const double rate = sixty_decibels / (seconds - attack);
  const double last = seconds_at(samples_in(seconds) - 1);
  return generate(seconds, [&](std::size_t index) {
    const double time = seconds_at(index);
    return time < attack ? eased(time / attack) : std::exp(rate * (attack - time)) * eased((1 - time / last) * 10);
  });
}

Signal gate(double attack, double held, double release) {
  const double last = seconds_at(samples_in(held + release) - 1);
  return generate(held + release, [&](std::size_t index) {
    const double time = seconds_at(index);
    return eased(time / attack) * eased((last - time) / release);
  });
}

Signal glide(double from, double to, double lag) {
  constexpr double lags_to_settle = 8;
  const double span = std::log(from / to);
  return generate(lag * lags_to_settle,
                  [&](std::size_t index) { return to * std::exp(span * std::exp(-seconds_at(index) / lag)); });
}

Signal curve(std::initializer_list<Point> points) {
  const Point* from = points.begin();
  return generate(std::rbegin(points)->seconds, [&](std::size_t index) {
    const double time = seconds_at(index);
    while (time > from[1].seconds) ++from;
    return std::lerp(from->value, from[1].value, eased((time - from->seconds) / (from[1].seconds - from->seconds)));
  });
}

}  // namespace myriad::soundsmith
