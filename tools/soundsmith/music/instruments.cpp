#include "tools/soundsmith/music/instruments.hpp"

#include "tools/soundsmith/effects/layers.hpp"

namespace myriad::soundsmith {
namespace {

/// Players let a note settle before they shake it.
Signal with_vibrato(const Touch& touch, double seconds, double depth) {
  const Signal shake = sine(seconds, 5.4 * touch.dice[10].about(0.1)) * curve({{0, 0}, {0.5, depth}});
  return (shake + 1) * touch.hertz;
}

Signal bowed(const Touch& touch, const Signal& envelope, double brightness, double vibrato) {
  const double seconds = envelope.seconds();
  const Signal strings = ensemble(seconds, with_vibrato(touch, seconds, vibrato), 4, 0.005, touch.dice[0]);
  const Signal body = strings + band_pass(strings, 440, 2) * 0.5 + band_pass(strings, 2600, 1.5) * 0.5;
  return envelope *
         low_pass(body + noise(seconds, touch.dice[1]) * 0.06, (envelope * 0.6 + 0.4) * (brightness * touch.force));
}

/// A string's partials, stretched by its stiffness and thinned by where it is struck.
std::vector<Mode> string_modes(int count, double stiffness, double strike_point, double dullness) {
  std::vector<Mode> modes;
  for (int partial = 1; partial <= count; ++partial) {
    modes.push_back({partial * std::sqrt(1 + stiffness * (partial * partial - 1)),
                     std::sin(turn / 2 * strike_point * partial) / std::pow(partial, dullness),
                     std::pow(partial, -0.6)});
  }
  return modes;
}

}  // namespace

Signal slow_strings(const Touch& touch) { return bowed(touch, gate(0.45, touch.seconds - 0.1, 0.7), 3000, 0.002); }

Signal violins(const Touch& touch) { return bowed(touch, gate(0.1, touch.seconds - 0.03, 0.25), 6000, 0.007); }

Signal short_strings(const Touch& touch) {
  constexpr double seconds = 0.42;
  const Signal strings = ensemble(seconds, touch.hertz, 4, 0.006, touch.dice[0]);
  const Signal rosin = snap(3000, 0.06, touch.dice[1]) * 0.25;
  return strike(0.009, seconds) * low_pass(strings + rosin, glide(7500 * touch.force, 1300, 0.09), 0.9);
}

Signal horns(const Touch& touch) {
  const Signal envelope = gate(0.035, touch.seconds - 0.06, 0.14);
  const double seconds = envelope.seconds();
  // The lips find the note from below, and brass brightens as it gets louder: a bite, a dip, then a swell.
  const Signal hertz = with_vibrato(touch, seconds, 0.003) * glide(0.975, 1, 0.025);
  const Signal breath = curve({{0, 0.2}, {0.055, 1}, {0.3, 0.68}, {0.6 + seconds * 0.6, 0.92}}) * touch.force;
  const Signal lips = ensemble(seconds, hertz, 3, 0.003, touch.dice[0]) + saw(seconds, hertz) * 0.7 +
                      noise(seconds, touch.dice[1]) * 0.08;
  const Signal bore = low_pass(lips, envelope * breath * breath * 5600 + touch.hertz * 1.5, 0.9);
  return envelope * (bore + band_pass(bore, 1100, 1.5) * 0.7) * (breath * 0.5 + 0.5);
}

Signal choir(const Touch& touch) {
  const Signal envelope = gate(0.35, touch.seconds - 0.1, 0.55);
  const double seconds = envelope.seconds();
  const Signal throats = ensemble(seconds, with_vibrato(touch, seconds, 0.006), 4, 0.008, touch.dice[0]) +
                         noise(seconds, touch.dice[1]) * 0.15;
  const Signal vowel_ah =
      band_pass(throats, 730, 5) + band_pass(throats, 1120, 7) * 0.7 + band_pass(throats, 2850, 12) * 0.5;
  return envelope * (vowel_ah * 2 + low_pass(throats, 400) * 0.3);
}

Signal harp(const Touch& touch) {
  return ring(2.2, touch.hertz, string_modes(9, 0.00005, 0.3, 1.5)) + snap(1800, 0.015, touch.dice) * 0.08;
}

Signal piano(const Touch& touch) {
  constexpr double seconds = 6;
  const std::vector<Mode> modes = string_modes(12, 0.0004, 0.13, 2.1 - touch.force);
  const Signal strings = ring(seconds, touch.hertz * 0.9994, modes) + ring(seconds * 0.4, touch.hertz * 1.0009, modes);
  return gate(0.003, touch.seconds, 0.5) * (strings + snap(600, 0.04, touch.dice) * 0.15);
}

Signal deep_bass(const Touch& touch) {
  const Signal envelope = gate(0.12, touch.seconds - 0.1, 0.25);
  const double seconds = envelope.seconds();
  return envelope * (sine(seconds, touch.hertz) * 0.7 +
                     low_pass(ensemble(seconds, touch.hertz * 2, 3, 0.004, touch.dice), 500) * 0.7);
}

Signal picked_bass(const Touch& touch) {
  constexpr double seconds = 0.5;
  const Signal strings = saw(seconds, touch.hertz) + ensemble(seconds, touch.hertz * 2, 2, 0.006, touch.dice) * 0.5;
  return saturate(strike(0.004, seconds) * low_pass(strings, glide(2600 * touch.force, 280, 0.06), 1.5), 1.8);
}

Signal drum(const Touch& touch) {
  const double hertz = touch.hertz * touch.dice[0].about(0.02);
  const double seconds = 60 / hertz;
  const Signal skin = ring(
      seconds, hertz,
      {{1.59, 0.6, 0.7}, {2.14, 0.5, 0.55}, {2.3, 0.4, 0.5}, {2.65, 0.35, 0.4}, {3.16, 0.3, 0.35}, {4.06, 0.2, 0.25}});
  return thump(hertz * 1.7, hertz, seconds * 0.7) * 0.65 + skin * 0.45 +
         roar(5000 * touch.force, 600, 0.001, 0.45, touch.dice[1]) * 0.7 +
         metal(hertz * 4.7, 0.25, touch.dice[3]) * 0.3 + snap(2200, 0.03, touch.dice[2]) * (0.4 * touch.force);
}

Signal snare(const Touch& touch) {
  const double seconds = 0.18 + 0.2 * touch.force;
  const Signal wires = strike(0.001, seconds) * band_pass(noise(seconds, touch.dice[0]), 3800, 0.5);
  return unit(wires) + ring(0.2, touch.hertz, {{1, 0.5, 1}, {1.6, 0.4, 0.7}, {2.3, 0.25, 0.5}}) +
         snap(1200, 0.05, touch.dice[1]) * 0.5;
}

Signal shaker(const Touch& touch) { return unit(strike(0.006, 0.11) * band_pass(noise(0.11, touch.dice), 7500, 1.6)); }

Signal cymbal(const Touch& touch) {
  const double seconds = touch.seconds;
  const Signal wash =
      strike(0.004, seconds) * low_pass(high_pass(noise(seconds, touch.dice[0]), 2800), glide(13'000, 5000, 1));
  return unit(comb(wash, 517.0, 0.4)) + metal(430, seconds, touch.dice[1]) * 0.12 +
         metal(2300, seconds, touch.dice[2]) * 0.2;
}

Signal cymbal_swell(const Touch& touch) {
  const Signal rise = curve({{0, 0}, {touch.seconds, 1}, {touch.seconds + 0.25, 0}});
  return whoosh(curve({{0, 2000}, {touch.seconds, 7000}}), rise * rise * rise, touch.dice);
}

}  // namespace myriad::soundsmith
