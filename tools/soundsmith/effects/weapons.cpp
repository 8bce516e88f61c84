#include "tools/soundsmith/effects/effects.hpp"
#include "tools/soundsmith/effects/layers.hpp"

namespace myriad::soundsmith {
namespace {

/// The interceptor's: quick and bright.
Signal light_gun(Dice dice) {
  const double tune = dice[0].about(0.07);
  return snap(4500, 0.04, dice[1]) * 0.6 + zap(4200 * tune, 520 * tune, 0.24, dice[2]) * 0.8 +
         thump(260, 95, 0.12) * 0.5 + roar(7000, 1500, 0.001, 0.2, dice[3]) * 0.3;
}

/// The fighter's: a crack, a falling bolt and its echo in the barrel.
Signal medium_gun(Dice dice) {
  const double tune = dice[0].about(0.07);
  const Signal bolt = zap(2900 * tune, 270 * tune, 0.36, dice[2]);
  return snap(3000, 0.06, dice[1]) * 0.7 + bolt * 0.8 + delayed(bolt, 0.028 * dice[3].about(0.2)) * 0.25 +
         thump(220, 62, 0.2) * 0.7 + roar(6000, 700, 0.001, 0.35, dice[4]) * 0.45;
}

/// The bomber's: more cannon than ray.
Signal heavy_gun(Dice dice) {
  const double tune = dice[0].about(0.07);
  return snap(2000, 0.09, dice[1]) * 0.8 + zap(1600 * tune, 130 * tune, 0.55, dice[2]) * 0.75 +
         thump(170, 46, 0.36) * 0.8 + roar(5500, 350, 0.001, 0.7, dice[3]) * 0.8 +
         metal(210 * tune, 0.35, dice[4]) * 0.2;
}

/// The pilot also hears the gun cycle, and feels it through the airframe.
Channels from_the_seat(Signal (*gun)(Dice), double weight, Dice dice) {
  const Signal action = metal(1500 / weight, 0.07, dice[0]) + snap(5000, 0.02, dice[1]) * 0.6;
  const Signal middle = gun(dice[2]) + thump(150, 52, 0.1 + 0.1 * weight) * 1.1 + delayed(action, 0.05 * weight) * 0.25;
  // A gun on each wing gives width. The top is dulled, since this is heard thousands of times in a battle.
  const auto wing = [&](Dice own) { return low_pass(saturate(middle + high_pass(gun(own), 500) * 0.55, 1.4), 7500); };
  return reverberate({wing(dice[3]), wing(dice[4])}, {0.8, 5000, 0.35});
}

Channels turret(Dice dice) {
  const auto barrel = [](Dice own) {
    return snap(1500, 0.08, own[0]) * 0.8 + thump(190 * own[1].about(0.1), 58, 0.25) * 0.7 +
           roar(4200, 400, 0.001, 0.5, own[2]) + zap(900, 150, 0.25, own[3]) * 0.4;
  };
  return outside(saturate(barrel(dice[0]) + delayed(barrel(dice[1]), 0.085 * dice[2].about(0.15)) * 0.8, 1.6), 1.1,
                 0.35);
}

Channels beam(Dice dice) {
  constexpr double seconds = 2.4;
  const Signal hertz = glide(150, 73 * dice[0].about(0.04), 0.12);
  const Signal growl = saturate(ensemble(seconds, hertz, 5, 0.02, dice[1]) + fm(seconds, hertz * 0.5, 3.02, 4.0), 4);
  const Signal swept =
      comb(low_pass(growl, curve({{0, 6000}, {0.5, 2400}, {seconds, 600}}), 2), glide(900, 260, 0.9), 0.6);
  const Signal arcs = unit(band_pass(crackle(seconds, 1500.0, dice[2]), 3800, 1));
  const Signal burn = gate(0.03, 1.3, seconds - 1.3) * (unit(swept) + arcs * 0.35) * wander(seconds, 24, 0.25, dice[3]);
  return outside(burn + zap(3200, 140, 0.9, dice[4]) * 0.6 + thump(140, 40, 0.7) * 0.6, 1.6, 0.35);
}

Channels launch(double size, Dice dice) {
  const double seconds = 1.3 * size;
  const Signal clamp = metal(330 / size, 0.22, dice[0]) * 0.45 + thump(170 / size, 55, 0.25 * size) * 0.7;
  const Signal hertz = curve({{0, 500 / size}, {0.14 * size, 2600 / size}, {seconds, 600 / size}});
  const Signal motor = whoosh(hertz, gate(0.07, 0.1, seconds - 0.1), dice[1]) +
                       roar(4000, 500, 0.06, seconds, dice[2]) * 0.7 + debris(2600, 900, seconds, dice[3]) * 0.3;
  return outside(clamp + delayed(motor, 0.04), 1, 0.3);
}

Channels flare(Dice dice) {
  Signal salvo;
  for (std::uint64_t shot = 0; shot < 3; ++shot) {
    const Signal pop = thump(420 * dice[shot][0].about(0.15), 120, 0.09) * 0.7 + snap(1900, 0.07, dice[shot][1]);
    add(salvo, pop, 0.085 * static_cast<double>(shot));
  }
  const Signal fizz = whoosh(glide(6500, 2800, 0.5), gate(0.08, 0.2, 0.8), dice[3]);
  return outside(salvo + fizz * 0.35 + debris(5200, 1200, 1.1, dice[4]) * 0.45, 0.8, 0.3);
}

}  // namespace

std::vector<Effect> weapons() {
  return {
      {"light_gun", 3, [](Dice dice) { return outside(light_gun(dice), 0.7, 0.3); }},
      {"medium_gun", 3, [](Dice dice) { return outside(medium_gun(dice), 0.8, 0.3); }},
      {"heavy_gun", 3, [](Dice dice) { return outside(heavy_gun(dice), 1, 0.3); }},
      {"own_light_gun", 4, [](Dice dice) { return from_the_seat(light_gun, 0.8, dice); }},
      {"own_medium_gun", 4, [](Dice dice) { return from_the_seat(medium_gun, 1.2, dice); }},
      {"own_heavy_gun", 4, [](Dice dice) { return from_the_seat(heavy_gun, 2, dice); }},
      {"turret", 3, turret},
      {"beam", 2, beam},
      {"missile", 2, [](Dice dice) { return launch(1, dice); }},
      {"torpedo", 2, [](Dice dice) { return launch(1.7, dice); }},
      {"flare", 2, flare},
  };
}

}  // namespace myriad::soundsmith
