#include "tools/soundsmith/dsp/mastering.hpp"
#include "tools/soundsmith/effects/effects.hpp"
#include "tools/soundsmith/effects/layers.hpp"

namespace myriad::soundsmith {
namespace {

constexpr double loop_duration = 4 + loop_overlap;

Signal rumble(double hertz, Dice dice) {
  return unit(low_pass(low_pass(noise(loop_duration, dice[0]), hertz), hertz * 3) *
              wander(loop_duration, 22, 0.35, dice[1]));
}

/// The note of an engine: a saw and a chorus an octave above, open up to `brightness` hertz.
Signal motor(double hertz, double brightness, Dice dice) {
  const Signal pitch = wander(loop_duration, 70, 0.012, dice[0]) * hertz;
  // The chorus alone would cancel itself now and then, and the loop would be heard to come round.
  const Signal chorus = ensemble(loop_duration, pitch * 2.0, 3, 0.012, dice[1]) * 0.5;
  const Signal raw = saturate(saw(loop_duration, pitch) + chorus + noise(loop_duration, dice[2]) * 0.3, 2.5);
  return unit(low_pass(raw, wander(loop_duration, 3, 0.15, dice[3]) * brightness, 1.4));
}

/// A turbine's whistle: noise rung through narrow bands.
Signal whine(double hertz, Dice dice) {
  const Signal air = noise(loop_duration, dice);
  return unit(band_pass(air, hertz, 60) + band_pass(air, hertz * 1.5, 70) * 0.6 +
              band_pass(air, hertz * 2.02, 80) * 0.4);
}

Signal jet(double hertz, Dice dice) {
  return whoosh(wander(loop_duration, 1.5, 0.15, dice[0]) * hertz, gate(0.001, loop_duration, 0.001), dice[1]);
}

Signal sputter(double hertz, Dice dice) { return unit(band_pass(crackle(loop_duration, 700.0, dice), hertz, 0.8)); }

/// A shared middle under two independent sides.
template <class Side>
Channels wide(const Signal& middle, Dice dice, Side side) {
  return {middle + side(dice[0]), middle + side(dice[1])};
}

Channels drive(Dice dice) {
  return wide(motor(73.4, 750, dice[0]) * 0.6 + rumble(130, dice[1]) * 0.5, dice[2], [](Dice own) {
    return motor(220, 1400, own[0]) * 0.16 + whine(880, own[1]) * 0.2 + jet(1300, own[2]) * 0.25;
  });
}

Channels afterburner(Dice dice) {
  return wide(saturate(rumble(150, dice[0]), 2.5) * 0.6 + motor(110, 1500, dice[1]) * 0.3, dice[2], [](Dice own) {
    return jet(900, own[0]) * 0.7 + jet(3000, own[1]) * 0.25 + sputter(1300, own[2]) * 0.5 + whine(1760, own[3]) * 0.12;
  });
}

Channels thrusters(Dice dice) {
  return wide(rumble(200, dice[0]) * 0.4, dice[1],
              [](Dice own) { return jet(2800, own[0]) * 0.6 + whine(587, own[1]) * 0.3; });
}

/// A passing ship needs a clear pitch for the Doppler shift to bend, and a howl to be heard over guns.
Channels passing(double hertz, Dice dice) {
  const Signal voice = motor(hertz, hertz * 14, dice[0]);
  const Signal howl = unit(band_pass(voice, hertz * 4, 3) + band_pass(voice, hertz * 7, 4));
  return {voice * 0.45 + howl * 0.6 + whine(hertz * 8, dice[1]) * 0.3 + jet(hertz * 9, dice[2]) * 0.55 +
          rumble(160, dice[3]) * 0.6};
}

Channels capital(Dice dice) {
  const Signal throb = sine(loop_duration, 1.5) * 0.25 + 0.75;
  return {motor(36.7, 330, dice[0]) * throb + motor(55, 700, dice[1]) * 0.4 + rumble(90, dice[2]) * 0.7 +
          whine(294, dice[3]) * 0.15 + jet(800, dice[4]) * 0.2};
}

Channels rocket(Dice dice) {
  return {jet(2200, dice[0]) + sputter(2000, dice[1]) * 0.7 + whine(1400, dice[2]) * 0.45 + rumble(300, dice[3]) * 0.4};
}

/// The rest of the battle: thunder, and hundreds of shots and blasts too far off to tell apart.
Channels distant_battle(Dice dice) {
  constexpr double length = 13 + loop_overlap;
  constexpr double run_up = 2;  // Cut off, so that the loop starts as dense as it ends.
  constexpr std::uint64_t happenings = 420;
  Channels field;
  for (std::uint64_t index = 0; index < happenings; ++index) {
    const Dice own = dice[index];
    const double nearness = std::pow(own[0].between(0.6, 1), 2);
    // Evenly spread, since a lull would mark the loop.
    const double start = (static_cast<double>(index) + own[3].between(0, 6)) / happenings * (run_up + length);
    const Signal sound = index % 5 == 0 ? roar(500 + 900 * nearness, 110, 0.02, 2, own[1]) + thump(90, 40, 0.6) * 0.35
                                        : zap(own[1].between(700, 2000), 200, 0.25, own[2]) * 0.12;
    add_panned(field, low_pass(sound, 600 + 1500 * nearness), start, nearness, own[4].between(-0.9, 0.9));
  }
  Channels heard = reverberate(field, {3, 1500, 1.2});
  for (Signal& side : heard) {
    side.samples.erase(side.samples.begin(), side.samples.begin() + static_cast<std::ptrdiff_t>(samples_in(run_up)));
    side.samples.resize(samples_in(length));
  }
  return heard;
}

}  // namespace

std::vector<Effect> loops() {
  return {
      {"drive", 1, drive},
      {"afterburner", 1, afterburner},
      {"thrusters", 1, thrusters},
      {"light_ship", 1, [](Dice dice) { return passing(233, dice); }},
      {"medium_ship", 1, [](Dice dice) { return passing(165, dice); }},
      {"heavy_ship", 1, [](Dice dice) { return passing(104, dice); }},
      {"capital_ship", 1, capital},
      {"rocket", 1, rocket},
      {"distant_battle", 1, distant_battle},
  };
}

}  // namespace myriad::soundsmith
