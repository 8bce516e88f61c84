#include "tools/soundsmith/effects/layers.hpp"

namespace myriad::soundsmith {

Signal thump(double from, double to, double seconds) {
  return saturate(strike(0.002, seconds) * sine(seconds, glide(from, to, seconds / 9)), 2.5) * 0.55;
}

Signal snap(double hertz, double seconds, Dice dice) {
  return unit(strike(0.0005, seconds) * band_pass(noise(seconds, dice), hertz, 0.9));
}

Signal roar(double from, double to, double attack, double seconds, Dice dice) {
  const Signal cutoff = wander(seconds, 14, 0.3, dice[0]) * glide(from, to, seconds / 6);
  // Most of white noise is treble. The low band gives it a body, and saturating them together makes it tear.
  const Signal source = noise(seconds, dice[1]) + low_pass(noise(seconds, dice[2]), 260) * 7;
  const Signal flame = low_pass(saturate(source * wander(seconds, 45, 0.55, dice[3]), 3), cutoff);
  return unit(strike(attack, seconds) * flame);
}

Signal zap(double from, double to, double seconds, Dice dice) {
  const Signal hertz = wander(seconds, 180, 0.03, dice[0]) * glide(from, to, seconds / 5.5);
  const Signal core = fm(seconds, hertz, 1.41 * dice[1].about(0.04), glide(3.5, 0.8, seconds / 5));
  const Signal edge = low_pass(ensemble(seconds, hertz * 0.5, 3, 0.03, dice[2]), hertz * 5, 2.5);
  const Signal hiss = band_pass(noise(seconds, dice[3]), hertz * 2.2, 5) * 3;
  return saturate(strike(0.001, seconds) * (core * 0.6 + edge * 0.6 + hiss), 3.5);
}

Signal metal(double hertz, double seconds, Dice dice) {
  constexpr int mode_count = 18;
  std::vector<Mode> modes;
  double ratio = 1;
  for (std::uint64_t mode = 0; mode < mode_count; ++mode) {
    const Dice own = dice[mode];
    modes.push_back({ratio, own[0].between(0.3, 1) / std::sqrt(ratio), own[1].between(0.5, 1) / std::cbrt(ratio)});
    ratio *= own[2].between(1.04, 1.3);
  }
  return saturate(ring(seconds, hertz, modes) * wander(seconds, 300, 0.6, dice[mode_count]), 1.5);
}

Signal debris(double hertz, double per_second, double seconds, Dice dice) {
  // Each fragment rings at its own pitch: dry impulses would be taken for faults in the playback.
  Signal shower;
  for (std::uint64_t index = 0; index < static_cast<std::uint64_t>(per_second * seconds / 2); ++index) {
    const Dice own = dice[index];
    const double lateness = std::pow(own[0].between(0.1, 1), 2);
    const double pitch = hertz * std::exp2(own[1].between(-2, 1));
    const Signal fragment =
        ring(own[2].between(30, 130) / pitch, pitch, {{1, 1, 1}, {own[3].between(1.3, 1.9), 0.7, 0.7}});
    add(shower, fragment, lateness * seconds, std::pow(own[4].between(0.2, 1) * (1 - lateness), 2));
  }
  return unit(shower);
}

Signal whoosh(const Signal& hertz, const Signal& envelope, Dice dice) {
  const double seconds = envelope.seconds();
  const Signal air = comb(noise(seconds, dice[0]), hertz * 0.35, 0.55);
  return unit(envelope * band_pass(air, hertz, 1.2) * wander(seconds, 35, 0.3, dice[1]));
}

Signal chime(double hertz, double seconds, Dice dice) {
  const Signal glass = ring(seconds, hertz,
                            {{1, 1, 1},
                             {1.006, 0.5, 0.9},
                             {0.5, 0.35, 0.6},
                             {2.01, 0.4, 0.6},
                             {3.02, 0.2, 0.4},
                             {4.2, 0.15, 0.25},
                             {5.43, 0.1, 0.2}});
  const Signal breath = strike(0.002, seconds * 0.7) * unit(band_pass(noise(seconds, dice[0]), hertz * 2, 6));
  return gate(0.003, seconds / 2, seconds / 2) * unit(glass) + breath * 0.2 + snap(hertz * 3, 0.02, dice[1]) * 0.35;
}

Channels outside(const Signal& dry, double decay, double wet) {
  return {reverberate({dry}, {decay, 3500, wet}).front()};
}

Channels inside(const Signal& dry, double decay, double wet) { return reverberate({dry}, {decay, 6000, wet}); }

}  // namespace myriad::soundsmith
