// Good news is tuned to D, E and A, which suit both keys of the music. Warnings clash with it on purpose.
#include "tools/soundsmith/effects/effects.hpp"
#include "tools/soundsmith/effects/layers.hpp"
#include "tools/soundsmith/music/notation.hpp"

namespace myriad::soundsmith {
namespace {

/// Chimes one after another, `step` seconds apart.
Signal run(std::initializer_list<const char*> notes, double step, double seconds, Dice dice) {
  Signal sum;
  std::uint64_t index = 0;
  for (const char* note : notes) {
    add(sum, chime(hertz_of(pitch_of(note)), seconds, dice[index]), step * static_cast<double>(index));
    ++index;
  }
  return sum;
}

/// A reedy alarm of two clashing tones, through a small loudspeaker.
Signal klaxon(const Signal& hertz, double seconds, Dice dice) {
  const Signal reeds =
      ensemble(seconds, hertz, 2, 0.006, dice[0]) + ensemble(seconds, hertz * 1.414, 2, 0.006, dice[1]) * 0.6;
  const Signal speaker = band_pass(saturate(reeds + noise(seconds, dice[2]) * 0.25, 2.5), hertz * 2, 1.3);
  return unit(gate(0.006, seconds * 0.6, seconds * 0.4) * low_pass(speaker, 6000));
}

Signal relay(double hertz, Dice dice) {
  return metal(hertz, 0.06, dice[0]) * 0.6 + snap(hertz * 3, 0.025, dice[1]) * 0.6 +
         thump(hertz / 3, hertz / 7, 0.05) * 0.4;
}

/// A turbine that changes speed.
Signal spool(double from, double to, const Signal& envelope, Dice dice) {
  const double seconds = envelope.seconds();
  const Signal hertz = glide(from, to, seconds / 3);
  return unit(envelope * low_pass(ensemble(seconds, hertz, 4, 0.012, dice), hertz * 5, 2.5));
}

Channels hit_marker(Dice dice) {
  return inside(
      metal(2100 * dice[0].about(0.04), 0.16, dice[1]) + snap(4200, 0.04, dice[2]) * 0.7 + thump(700, 300, 0.04) * 0.5,
      0.2, 0.25);
}

Channels kill(Dice dice) {
  const Signal punch = thump(190, 49, 0.4) * 0.9 + snap(2600, 0.1, dice[0]) * 0.7 + metal(587, 0.3, dice[1]) * 0.3;
  return inside(punch + delayed(run({"A5", "D6"}, 0.07, 0.9, dice[2]), 0.03) * 0.6, 1.3, 0.45);
}

Channels missile_warning(Dice dice) {
  return inside(klaxon(glide(830, 1245, 0.025), 0.13, dice[0]) + relay(900, dice[1]) * 0.4, 0.3, 0.25);
}

Channels attacker_warning(Dice dice) {
  const Signal blip = klaxon(466.0, 0.08, dice[0]) + relay(700, dice[1]) * 0.4;
  return inside(blip + delayed(blip, 0.11) * 0.8, 0.5, 0.3);
}

Channels hull_warning(Dice dice) {
  return inside(klaxon(curve({{0, 220}, {0.12, 311}, {0.5, 277}}), 0.5, dice) + thump(110, 55, 0.3) * 0.4, 0.7, 0.35);
}

Channels shield_down(Dice dice) {
  return inside(spool(900, 65, strike(0.004, 1.4), dice[0]) + debris(5000, 1500, 0.7, dice[1]) * 0.6 +
                    metal(1700, 0.6, dice[2]) * 0.35 + thump(170, 48, 0.4) * 0.5,
                0.9, 0.4);
}

Channels overheat(Dice dice) {
  const Signal steam = whoosh(glide(6000, 2600, 0.5), gate(0.03, 0.25, 0.9), dice[0]);
  return inside(relay(420, dice[1]) + steam * 0.6 + spool(520, 110, strike(0.01, 1), dice[2]) * 0.5, 0.5, 0.35);
}

Channels boost(Dice dice) {
  return inside(thump(120, 42, 0.6) * 0.7 + roar(3800, 500, 0.03, 1.4, dice[0]) +
                    spool(90, 440, gate(0.1, 0.2, 0.7), dice[1]) * 0.3 +
                    whoosh(glide(400, 3000, 0.2), gate(0.1, 0.15, 0.7), dice[2]) * 0.5,
                0.9, 0.5);
}

Channels power(Dice dice) {
  return inside(relay(520, dice[0]) + spool(147, 440, gate(0.05, 0.15, 0.25), dice[1]) * 0.5 +
                    delayed(relay(900, dice[2]), 0.22) * 0.5,
                0.4, 0.3);
}

Channels repair(Dice dice) {
  return inside(run({"D5", "A5", "D6", "E6", "A6"}, 0.075, 0.9, dice[0]) * 0.5 + relay(300, dice[1]) * 0.6 +
                    spool(73, 294, gate(0.2, 0.4, 0.6), dice[2]) * 0.5,
                1.4, 0.5);
}

Channels focus_in(Dice dice) {
  return inside(whoosh(glide(5000, 200, 0.25), gate(0.03, 0.1, 1), dice[0]) * 0.7 + thump(150, 37, 1.2) * 0.7 +
                    spool(587, 73, strike(0.02, 1.5), dice[1]) * 0.6,
                2, 0.6);
}

Channels focus_out(Dice dice) {
  constexpr double seconds = 0.4;
  const Signal rise = whoosh(glide(250, 5000, 0.2), gate(0.3, 0.33, 0.07), dice[0]) +
                      spool(73, 587, gate(0.3, 0.33, 0.07), dice[1]) * 0.6;
  return inside(rise + delayed(thump(200, 70, 0.2), seconds - 0.05) * 0.5, 0.7, 0.4);
}

/// The squelch as a channel opens, and two pips.
Channels radio(Dice dice) {
  const Signal squelch = unit(gate(0.004, 0.06, 0.04) * band_pass(noise(0.11, dice[0]), 1900, 1.2));
  return inside(relay(800, dice[1]) * 0.5 + squelch * 0.6 + delayed(run({"A6", "E6"}, 0.06, 0.09, dice[2]), 0.1) * 0.6,
                0.5, 0.25);
}

Channels objective_done(Dice dice) {
  return inside(run({"D5", "A5", "D6", "A6"}, 0.11, 1.2, dice[0]) * 0.6 + thump(150, 55, 0.5) * 0.6, 1.8, 0.5);
}

Channels objective_failed(Dice dice) {
  return inside(run({"A4", "F4", "D4"}, 0.17, 1.1, dice[0]) * 0.6 + spool(294, 73, strike(0.02, 1.2), dice[1]) * 0.4 +
                    thump(120, 40, 0.6) * 0.6,
                1.8, 0.5);
}

/// A horn that calls twice, the second time a fifth higher.
Channels wave(Dice dice) {
  return inside(spool(140, 147, gate(0.05, 0.25, 0.2), dice[0]) + thump(130, 42, 0.6) * 0.7 +
                    delayed(spool(208, 220, gate(0.05, 0.4, 0.6), dice[1]) + thump(130, 42, 0.6) * 0.7, 0.38),
                1.6, 0.5);
}

/// Chimes over the click of a switch.
Channels panel(std::initializer_list<const char*> notes, double seconds, Dice dice) {
  return inside(run(notes, 0.055, seconds, dice[0]) * 0.7 + relay(1100, dice[1]) * 0.7, 0.25 + seconds, 0.3);
}

}  // namespace

std::vector<Effect> cockpit() {
  return {
      {"hit_marker", 3, hit_marker},
      {"kill", 2, kill},
      {"missile_warning", 1, missile_warning},
      {"attacker_warning", 1, attacker_warning},
      {"hull_warning", 1, hull_warning},
      {"shield_down", 1, shield_down},
      {"overheat", 1, overheat},
      {"boost", 2, boost},
      {"power", 1, power},
      {"repair", 1, repair},
      {"focus_in", 1, focus_in},
      {"focus_out", 1, focus_out},
      {"radio", 2, radio},
      {"objective_done", 1, objective_done},
      {"objective_failed", 1, objective_failed},
      {"wave", 1, wave},
      {"objective_given", 1, [](Dice dice) { return panel({"E5", "A5", "E6"}, 0.6, dice); }},
      {"pickup", 1, [](Dice dice) { return panel({"D6", "E6", "A6", "D7"}, 0.35, dice); }},
      {"target", 1, [](Dice dice) { return panel({"E6", "E6"}, 0.1, dice); }},
      {"locking", 1, [](Dice dice) { return panel({"A5"}, 0.12, dice); }},
      {"locked", 1, [](Dice dice) { return panel({"A5", "E6", "A6", "A6"}, 0.4, dice); }},
      {"menu_move", 2, [](Dice dice) { return panel({"D6"}, 0.07, dice); }},
      {"menu_confirm", 1, [](Dice dice) { return panel({"D5", "A5", "D6"}, 0.4, dice); }},
      {"menu_back", 1, [](Dice dice) { return panel({"A5", "D5"}, 0.25, dice); }},
  };
}

}  // namespace myriad::soundsmith
