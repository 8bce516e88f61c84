#include "tools/soundsmith/dsp/filters.hpp"

#include <array>
#include <numeric>

namespace myriad::soundsmith {
namespace {

struct Bands {
  double low;
  double band;
  double high;
};

/// A state-variable filter with trapezoidal integrators.
Signal filter(Signal signal, const Signal& hertz, double resonance, double Bands::* output) {
  constexpr std::size_t retune_interval = 8;
  constexpr double highest_hertz = 0.45 * sample_rate;
  const double damping = 1 / resonance;
  double rate = 0;
  double scale = 0;
  double band_state = 0;
  double low_state = 0;
  for (std::size_t index = 0; index < signal.size(); ++index) {
    if (index % retune_interval == 0 && index < hertz.size()) {
      rate = std::tan(std::numbers::pi * std::min(hertz.samples[index], highest_hertz) / sample_rate);
      scale = 1 / (1 + rate * (rate + damping));
    }
    const double high = (signal.samples[index] - (rate + damping) * band_state - low_state) * scale;
    const double band = rate * high + band_state;
    const double low = rate * band + low_state;
    band_state = band + rate * high;
    low_state = low + rate * band;
    signal.samples[index] = Bands{low, band * damping, high}.*output;
  }
  return signal;
}

class Delay {
 public:
  explicit Delay(std::size_t length) : line_(length) {}

  double seconds() const { return seconds_at(line_.size()); }
  double oldest() const { return line_[next_]; }
  void push(double sample) {
    line_[next_] = sample;
    if (++next_ == line_.size()) next_ = 0;
  }

  /// Smears a sample in time without colouring it.
  double all_pass(double sample) {
    constexpr double diffusion = 0.65;
    const double fed = sample + diffusion * oldest();
    const double out = oldest() - diffusion * fed;
    push(fed);
    return out;
  }

 private:
  std::vector<double> line_;
  std::size_t next_ = 0;
};

/// A feedback delay network: eight lines of prime length, mixed by a Householder reflection.
Signal reverberation(const Signal& dry, const Room& room, std::size_t side) {
  constexpr std::size_t count = 8;
  constexpr std::array<std::array<std::size_t, count>, 2> lengths{
      {{1153, 1499, 1867, 2269, 2699, 3203, 3733, 4297}, {1223, 1427, 1949, 2179, 2789, 3109, 3851, 4201}}};
  constexpr double lowest_hertz = 140;  // Reverberant bass is only mud.

  std::array diffusers{Delay(149 + 14 * side), Delay(241 - 12 * side), Delay(419 + 20 * side), Delay(677 - 34 * side)};
  std::vector<Delay> lines(lengths[side].begin(), lengths[side].end());
  std::array<double, count> losses{};
  std::ranges::transform(lines, losses.begin(),
                         [&](const Delay& line) { return gain_of(-60 * line.seconds() / room.decay); });
  const double damping = 1 - std::exp(-turn * room.treble / sample_rate);

  std::array<double, count> echoes{};
  const Signal wet = generate(dry.seconds() + room.decay, [&](std::size_t index) {
    double input = index < dry.size() ? dry.samples[index] : 0;
    for (Delay& diffuser : diffusers) input = diffuser.all_pass(input);
    for (std::size_t line = 0; line < count; ++line) {
      echoes[line] += damping * (lines[line].oldest() * losses[line] - echoes[line]);
    }
    const double sum = std::accumulate(echoes.begin(), echoes.end(), 0.0);
    for (std::size_t line = 0; line < count; ++line) {
      lines[line].push((line % 2 == 0 ? input : -input) + echoes[(line + 3) % count] - sum * 2 / count);
    }
    return sum / std::sqrt(count);
  });
  return high_pass(wet, lowest_hertz);
}

}  // namespace

Signal low_pass(Signal signal, const Signal& hertz, double resonance) {
  return filter(std::move(signal), hertz, resonance, &Bands::low);
}

Signal high_pass(Signal signal, const Signal& hertz, double resonance) {
  return filter(std::move(signal), hertz, resonance, &Bands::high);
}

Signal band_pass(Signal signal, const Signal& hertz, double resonance) {
  return filter(std::move(signal), hertz, resonance, &Bands::band);
}

Signal saturate(const Signal& signal, double drive) {
  Signal driven = unit(signal);
  for (double& sample : driven.samples) sample = std::tanh(sample * drive) / std::tanh(drive);
  return driven;
}

Signal comb(Signal signal, const Signal& hertz, double feedback) {
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const double earlier = static_cast<double>(index) - sample_rate / hertz.held(index);
    if (earlier < 0) continue;
    const auto whole = static_cast<std::size_t>(earlier);
    signal.samples[index] +=
        feedback * std::lerp(signal.samples[whole], signal.samples[whole + 1], earlier - static_cast<double>(whole));
  }
  return signal;
}

Channels reverberate(const Channels& dry, const Room& room) {
  // Each side hears the other's reflections, which makes the room wider than the sound in it.
  return {dry.front() + reverberation(dry.back(), room, 0) * room.wet,
          dry.back() + reverberation(dry.front(), room, 1) * room.wet};
}

}  // namespace myriad::soundsmith
