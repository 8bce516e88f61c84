#include "tools/soundsmith/effects/effects.hpp"
#include "tools/soundsmith/effects/layers.hpp"

namespace myriad::soundsmith {
namespace {

/// Soft, wet and electric, so that it cannot be taken for a hit on the hull.
Signal shield_hit(Dice dice) {
  constexpr double seconds = 0.5;
  const double tune = dice[0].about(0.12);
  const Signal ripple = sine(seconds, glide(55, 14, 0.12)) * 0.45 + 0.55;
  const Signal field = fm(seconds, glide(260 * tune, 620 * tune, 0.035), 2.76, glide(4, 0.6, 0.1));
  const Signal fizz = comb(band_pass(noise(seconds, dice[1]), glide(7000, 2400, 0.12), 1), glide(500, 1500, 0.15), 0.8);
  return strike(0.004, seconds) * (field * 0.6 + unit(fizz)) * ripple + thump(240, 110, 0.14) * 0.35;
}

Signal hull_hit(Dice dice) {
  return saturate(snap(3200, 0.05, dice[0]) + metal(340 * dice[1].about(0.25), 0.45, dice[2]) * 0.8 +
                      thump(210, 75, 0.15) * 0.6 + debris(4800, 500, 0.4, dice[3]) * 0.35 +
                      roar(5000, 600, 0.001, 0.22, dice[4]) * 0.5,
                  1.8);
}

/// Plating that bends: friction that sticks and slips, heard through the hull's resonances.
Signal groan(double hertz, double seconds, Dice dice) {
  const Signal slip = saw(seconds, wander(seconds, 5, 0.12, dice[0]) * wander(seconds, 90, 0.08, dice[1]) *
                                       glide(hertz, hertz / 2, seconds));
  const Signal bend = wander(seconds, 2.5, 0.12, dice[2]) * glide(hertz, hertz * 0.6, seconds);
  const Signal hull =
      band_pass(slip, bend * 3.1, 9) + band_pass(slip, bend * 5.7, 12) + band_pass(slip, bend * 9.4, 12);
  return unit(gate(seconds / 4, seconds / 3, seconds * 2 / 3) * hull);
}

Channels ram(Dice dice) {
  const Signal scrape = whoosh(wander(0.7, 40, 0.5, dice[0]) * 2200.0, gate(0.02, 0.1, 0.6), dice[1]);
  return outside(
      saturate(thump(130, 42, 0.5) * 0.8 + metal(115 * dice[2].about(0.2), 1, dice[3]) + snap(1500, 0.12, dice[4]) +
                   scrape * 0.4 + debris(2600, 400, 0.9, dice[5]) * 0.4 + groan(140, 0.8, dice[6]) * 0.25,
               2),
      1, 0.3);
}

/// The crack, the pressure wave, the fireball and what it throws out. `size` is 1 for a fighter.
Signal blast(double size, Dice dice) {
  const double depth = std::sqrt(size) * dice[0].about(0.1);
  const Signal front =
      snap(2200 / depth, 0.12 * depth, dice[1]) + thump(150 / depth, 32 + 16 / size, 0.6 * depth) * 0.6;
  const Signal fire = roar(7500, 420 / depth, 0.004, 1.7 * size, dice[2]) +
                      delayed(roar(2500, 160, 0.08 * size, 2 * size, dice[3]), 0.04) * 0.55;
  const Signal tearing =
      strike(0.01, 0.9 * size) * unit(band_pass(crackle(size, 2500.0, dice[4]), glide(2200, 600, 0.3 * size), 0.7));
  return saturate(front + fire + tearing * 1.2, 3) + debris(3000 / depth, 260, 1.3 * size, dice[5]) * 0.2;
}

/// A main blast, and `count` lesser ones as magazines go up.
Signal chain(double size, std::uint64_t count, Dice dice) {
  Signal sum = blast(size, dice[count]);
  for (std::uint64_t link = 0; link < count; ++link) {
    const Dice own = dice[link];
    const double progress = (static_cast<double>(link) + own[0].between(0.5, 1)) / static_cast<double>(count);
    add(sum, low_pass(blast(size * own[1].between(0.3, 0.5), own[2]), 3500), progress * size * 0.5,
        0.65 - 0.4 * progress);
  }
  return sum;
}

Channels small_explosion(Dice dice) {
  return outside(chain(0.9, 1, dice[0]) + metal(260 * dice[1].about(0.3), 0.6, dice[2]) * 0.2, 1.4, 0.3);
}

Channels medium_explosion(Dice dice) {
  return outside(chain(1.9, 3, dice[0]) + delayed(groan(120, 1.8, dice[1]), 0.5) * 0.14, 2.2, 0.35);
}

Channels large_explosion(Dice dice) {
  constexpr double intake = 0.22;  // A breath before the blast makes it seem the louder.
  const Signal shock_ring = whoosh(glide(3200, 170, 1.2), gate(0.25, 0.4, 3.6), dice[0]);
  const Signal fall = saturate(strike(0.02, 5) * sine(5, glide(85, 30, 1)), 2.5);
  const Signal main =
      chain(3.8, 6, dice[1]) + shock_ring * 0.35 + fall * 0.35 + delayed(groan(75, 4, dice[2]), 1.6) * 0.16;
  return outside(reversed(roar(5000, 500, 0.03, intake, dice[3])) * 0.4 + delayed(main, intake), 3.2, 0.4);
}

Channels star_jump(Dice dice) {
  constexpr double approach = 0.3;
  const Signal tear = reversed(zap(5200, 300, approach, dice[0]) + snap(5000, approach, dice[1]) * 0.5);
  const Signal slowing = low_pass(ensemble(2.2, glide(880, 55, 0.22), 5, 0.02, dice[2]), glide(8000, 300, 0.4), 3);
  const Signal arrival = thump(190, 38, 1.1) * 0.8 + roar(7000, 200, 0.003, 2, dice[3]) * 0.8 +
                         unit(strike(0.005, 2.2) * slowing) * 0.8 + chime(1175, 1.6, dice[4]) * 0.15;
  return outside(tear * 0.5 + delayed(arrival, approach), 2.4, 0.45);
}

}  // namespace

std::vector<Effect> impacts() {
  return {
      {"shield", 3, [](Dice dice) { return outside(shield_hit(dice), 0.6, 0.3); }},
      {"hull", 3, [](Dice dice) { return outside(hull_hit(dice), 0.6, 0.25); }},
      {"own_shield", 3, [](Dice dice) { return inside(shield_hit(dice) + thump(130, 55, 0.3) * 0.4, 0.8, 0.5); }},
      {"own_hull", 3,
       [](Dice dice) {
         return inside(hull_hit(dice[0]) + thump(120, 42, 0.4) * 0.6 + metal(105, 1.1, dice[1]) * 0.6 +
                           debris(3200, 500, 0.7, dice[2]) * 0.3,
                       0.8, 0.5);
       }},
      {"ram", 2, ram},
      {"burst", 3, [](Dice dice) { return outside(blast(0.45, dice), 1.1, 0.35); }},
      {"small_explosion", 4, small_explosion},
      {"medium_explosion", 3, medium_explosion},
      {"large_explosion", 2, large_explosion},
      {"star_jump", 1, star_jump},
  };
}

}  // namespace myriad::soundsmith
