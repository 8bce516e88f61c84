// Concord's capital ships: slabs of pale armour over a dark core, with the lit decks showing between them.
#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"
#include "tools/shipyard/ships/installations.hpp"

#include "tools/shipyard/ships/markings.hpp"

namespace myriad::shipyard {
namespace {

/// Armour for the starboard side: upright inboard, and sloping outboard.
const Profile glacis{{-1, -1}, {-1, 0.8}, {-0.86, 1}, {0.38, 1}, {1, -0.45}, {1, -1}};
const Profile roof = symmetric({{0.7, 1}, {1, -0.3}, {1, -1}});

/// One storey of a superstructure: lit decks under an armoured eave. Returns both, for one hull to enclose.
std::vector<Solid> storey(const glm::vec3& base, const glm::vec3& size, const Paint& eave = concord.hull) {
  const float lean = size.y * 0.25F;
  return {tower(chamfered, base, size * glm::vec3(0.94, 0.62, 0.96), 0.96F, lean, decks),
          tower(chamfered, base + glm::vec3(0, size.y * 0.6F, lean), size * glm::vec3(1, 0.4, 1), 0.86F, lean, eave)};
}

/// The wide command deck at the top of a tower.
Solid bridge(const Yard& yard, const glm::vec3& at, float size) {
  const Solid head =
      body(hexagon, {{-0.5, 0, 0, 0.72, 0.11}, {-0.25, 0, 0, 1, 0.22}, {0.3, 0, 0, 1, 0.22}, {0.55, 0, 0, 0.6, 0.13}},
           concord.hull);
  const Zone band = between(up, at.y - size * 0.1F, at.y - size * 0.03F) & between(astern, at.z - size, at.z);
  return yard.detailed(
      inlaid(placed(head, {at}, size), {{between(starboard, size * 0.5F, size * 0.8F), concord.livery}}),
      {{band, lit(concord.window * 2.2F), size * 0.008F, size * 0.015F}});
}

void carrier_hull(Yard& yard) {
  // Two armoured rails run the whole length. The core between them stops short, which leaves a trench and a forked bow.
  const Inlay trench_wall{facing(-starboard, 0.9F), decks};
  const std::vector<Inlay> livery{{between({-0.9, 0, 1}, -366, -322), concord.livery},
                                  {between({-0.9, 0, 1}, 150, 186), concord.livery},
                                  trench_wall};
  yard.structure({inlaid(body(glacis,
                              {filling(-400, 24, 44, 3, 10), filling(-325, 22, 68, 7, 28), filling(-195, 22, 84, 8, 40),
                               filling(-5, 22, 94, 8, 46), filling(205, 30, 112, 8, 50), filling(345, 30, 106, 8, 46)},
                              concord.hull),
                         livery)});
  yard.structure(
      {inlaid(body(upside_down(glacis),
                   {filling(-372, 24, 42, -12, -4), filling(-300, 22, 64, -32, -7), filling(-195, 22, 78, -44, -8),
                    filling(-5, 22, 88, -52, -8), filling(205, 22, 106, -56, -8), filling(335, 22, 100, -48, -8)},
                   concord.hull),
              livery)});
  const std::vector<Inlay> floors{{facing(up), machinery}, {facing(down), machinery}};
  yard.structure(
      {inlaid(body(square,
                   {filling(-262, -56, 56, -9, 9), filling(-195, -74, 74, -14, 12), filling(-5, -84, 84, -20, 12),
                    filling(205, -101, 101, -20, 12), filling(350, -96, 96, -20, 12)},
                   decks),
              floors)});
  yard.structure({body(square, {filling(-362, 27, 42, -6, 6), filling(-262, 25, 61, -9, 9)}, decks)});
  beam_cannon(yard, {34, -1, -398}, 44, 4.6F);
}

/// Bridges to fly under, and lights to fly by.
void carrier_trench(Yard& yard) {
  for (const float z : {-232.0F, -40.0F}) {
    const float y = yard.surface({40, 0, z}).y;
    yard.structure({inlaid(body(roof,
                                {{z - 15, 0, y + 2, 40, 2.5},
                                 {z - 8, 0, y + 4, 48, 6},
                                 {z + 8, 0, y + 4, 48, 6},
                                 {z + 15, 0, y + 2, 40, 2.5}},
                                concord.frame),
                           {{between(starboard, -14, 14), concord.livery}})});
    beacon(yard, {12, y + 2, z - 15.5F}, concord.drive);
    beacon(yard, {12, y + 2, z + 15.5F}, concord.drive);
  }
  for (int lamp = 0; lamp < 7; ++lamp) {
    const float z = -240 + 52 * static_cast<float>(lamp);
    yard.lamp({0, 26, z}, concord.drive * 0.9F, 52);
    yard.detail(box({15, 14.5, z}, {0.4, 1.6, 15}, lit(concord.drive * 1.6F)));
  }
  yard.add(rod({6, 13, -190}, {6, 14, 90}, 2.4F, 2.4F, steel, 6));
}

/// Belts of extra armour that hang over the flanks, and the frames that tie the two rails together.
void carrier_belts(Yard& yard) {
  for (const float z : {-182.0F, -124.0F, -66.0F}) {
    const auto at = [&](float x, float along) { return yard.surface({x + (along + 182) * 0.05F, 0, along}); };
    yard.add(wing(square, {{at(69, z + 10), at(69, z + 46), 6}, {at(83, z), at(83, z + 50), 9}}, concord.frame,
                  concord.frame));
  }
  for (int frame = 0; frame < 6; ++frame) {
    const float z = -290 + 54 * static_cast<float>(frame);
    const float x = yard.surface({0, 10, z}, starboard).x;
    yard.detail(body(chamfered, {filling(z - 5, x - 14, x + 0.5F, -14, 14), filling(z + 5, x - 14, x + 1, -14, 14)},
                     concord.hull));
  }
}

/// Conduits and lights in long rows, which rush past a pilot who skims the deck.
void carrier_deck_runs(Yard& yard, const glm::vec3& side) {
  constexpr int bays = 13;
  Points clamps;
  for (int bay = 0; bay <= bays; ++bay) {
    const float z = -318 + 40 * static_cast<float>(bay);
    clamps.push_back(yard.surface({31 + std::max(z, 0.0F) * 0.04F, 0, z}, side) + side * 2.0F);
  }
  for (std::size_t bay = 0; bay < bays; ++bay) {
    const glm::vec3 from = clamps[bay];
    const glm::vec3 to = clamps[bay + 1];
    yard.detail(rod(from - side, to - side, 2.2F, 2.2F, with_skin(concord.frame, Skin::bare)));
    for (const float x : {-0.9F, 0.9F})
      yard.trim(rod(from + starboard * x + side * 0.7F, to + starboard * x + side * 0.7F, 0.55F, 0.55F, steel));
    yard.trim(tower(square, from - side * 2.0F, {6, side.y * 4.2F, 5}, 0.7F, 0, with_skin(concord.frame, Skin::bare)));
    yard.trim(box(from + side * 2.2F, {1.2, 0.2, 0.3}, lit(concord.window * 4.0F)));
  }
}

void carrier_stern(Yard& yard) {
  yard.structure(storey({0, 12, 283}, {150, 58, 150}, concord.frame));
  yard.structure(storey({0, 66, 298}, {92, 26, 104}));
  yard.structure({yard.detailed(tower(chamfered, {0, 88, 312}, {40, 48, 60}, 0.62F, 10, concord.hull),
                                {{facing(ahead, 0.8F), decks, 1.5F, 1.5F}})});
  yard.structure({bridge(yard, {0, 140, 318}, 46)});
  mast(yard, {9, 148, 326}, {0, 52, 0});
  mast(yard, {24, 148, 322}, {0, 28, 0});
  floodlight(yard, {30, 0, 262}, up);

  const Solid keel = aerofoil(
      yard,
      {{{0, -18, 212}, {0, -18, 345}, 44}, {{0, -76, 240}, {0, -76, 340}, 24}, {{0, -138, 305}, {0, -138, 356}, 9}},
      concord.hull);
  yard.structure({inlaid(keel, {{between(up, -118, -92), concord.livery}, {between(up, -76, -62), decks}})});
  mast(yard, {0, -136, 338}, {0, -36, 0});

  const Solid cowl =
      body(chamfered, {{292, 68, -2, 36, 40}, {330, 68, -2, 43, 46}, {362, 68, -2, 41, 43}}, concord.frame);
  yard.structure({inlaid(cowl, {{facing(astern, 0.97F), machinery}}), drive(yard, {68, -2, 400}, 27)});
  yard.structure({inlaid(body(chamfered, {{335, 0, 4, 28, 46}, {366, 0, 4, 26, 44}}, concord.frame),
                         {{facing(astern, 0.97F), machinery}}),
                  drive(yard, {0, 25, 388}, 15), drive(yard, {0, -17, 388}, 15)});
  yard.structure(
      {inlaid(aerofoil(yard, {{{84, 36, 262}, {84, 36, 362}, 13}, {{124, 92, 338}, {124, 92, 384}, 5}}, concord.hull),
              {{between(up, 66, no_limit), concord.livery}})});
  beacon(yard, {124, 93, 384}, warning_red);
}

void carrier_hangars(Yard& yard) {
  const glm::vec3 centre(162, -4, 100);
  for (const float z : {28.0F, 118.0F}) {
    yard.structure({aerofoil(
        yard, {{{80, -2, z - 12}, {80, -2, z + 66}, 34}, {{124, -4, z + 4}, {124, -4, z + 52}, 22}}, concord.frame)});
  }
  begin_hangar(yard, centre, chamfered,
               {{-92, 0, 0, 39, 29}, {-58, 1, 0, 46, 36}, {62, 1, 0, 46, 36}, {92, 0, 0, 39, 29}},
               {{between(astern, 42, 72), concord.livery},
                {between(astern, 80, 154) & between(up, -13, 5) & facing(starboard, 0.9F), decks, 1, 2.5F},
                {plan(150, 176, 84, 152) & facing(up, 0.9F), machinery, 1.5F, 2.5F}});
  mast(yard, {184, 31, 156}, {0, 24, 0});
  beacon(yard, {198, 20, 8}, warning_red);
  hazard_stripes(yard, {{162, 28, 20}, starboard * 5.0F, ahead * 5.0F, 7}, 4);
  yard.end_part();
  yard.decal(between(astern, 75, 78) & plan(114, no_limit, 0, no_limit) & between(up, 18, no_limit), concord.accent);
}

}  // namespace

/// A hammer bow round a spinal beam, a lean waist and two outboard engines.
void concord_frigate(Yard& yard) {
  const Solid bow = body(
      hexagon, {{-58, 0, 1, 7.5, 1.6}, {-47, 0, 0.5, 14, 6.5}, {-27, 0, 0, 15, 8}, {-20, 0, 0, 10, 6.5}}, concord.hull);
  yard.structure({yard.detailed(inlaid(bow, {{between({-0.9, 0, 1}, -54, -46), concord.livery}}),
                                {{between(up, 0.8, 3.2) & between(astern, -40, -28), decks, 0.2F, 0.5F}})});
  beam_cannon(yard, {0, -3.4, -60}, 16, 1.9F);
  yard.structure({body(chamfered, {{-22, 0, 0, 7, 4.5}, {12, 0, 0, 8, 4.5}}, decks),
                  body(roof, {{-23, 0, 5, 7.5, 2}, {12, 0, 5.4, 9, 2.4}}, concord.hull),
                  body(upside_down(roof), {{-23, 0, -5, 7.5, 2}, {12, 0, -5.4, 9, 2.4}}, concord.frame)});
  const Solid stern =
      body(chamfered, {{7, 0, 0, 9.5, 7}, {15, 0, 0, 12, 9.5}, {44, 0, 0, 12, 9.5}, {50, 0, 0, 9, 8}}, concord.hull);
  yard.structure({yard.detailed(stern, {{facing(down, 0.5F), concord.frame}, {facing(astern, 0.97F), machinery}}),
                  drive(yard, {0, 0, 58}, 5.4F)});
  const Solid pod =
      body(chamfered, {{17, 17.5, -1, 3, 3.6}, {25, 17.5, -1, 5.2, 5.8}, {54, 17.5, -1, 5.2, 5.8}}, concord.hull);
  yard.structure(
      {yard.detailed(
           inlaid(pod, {{between(astern, 27, 35), concord.livery}, {between(astern, 48, no_limit), concord.frame}}),
           {{facing(ahead, 0.97F), vent, 0.4F, 1},
            {plan(15.5, 19.5, 37, 46) & facing(up, 0.9F), lit(concord.drive, Skin::slats), 0.2F, 0.5F}}),
       drive(yard, {17.5, -1, 60}, 4)});

  std::vector<Solid> island = storey({0, 9, 31}, {15, 7, 24});
  island.push_back(tower(chamfered, {0, 15, 35}, {6, 6, 10}, 0.7F, 1.5F, concord.frame));
  island.push_back(bridge(yard, {0, 22, 35}, 8.5F));
  yard.structure(island);
  mast(yard, {1.8, 23, 37}, {0, 11, 0});
  yard.structure(
      {inlaid(aerofoil(yard, {{{0, -8, 24}, {0, -8, 47}, 3.4}, {{0, -23, 41}, {0, -23, 51}, 1.2}}, concord.hull),
              {{between(up, -no_limit, -17), concord.livery}})});

  yard.decal(between({-0.9, 0, 1}, -45, -43.8) & between(astern, -no_limit, -24), concord.accent);
  stencil(yard, {{22.7, -1, 41.5}, ahead * 4.4F, up * 4.4F, 1}, "808", concord.frame);
  beacon(yard, {15.2, 0, -27}, warning_red);
  floodlight(yard, {5, 0, -42}, up);
  for (const float z : {-34.0F, 1.0F}) turret_mount(yard, 0, z, up);
  for (const float z : {-34.0F, 1.0F}) turret_mount(yard, 0, z, down);
  for (const float z : {-24.0F, 12.0F}) aim_point(yard, {0, 0, z}, up);
}

/// A forked wedge with a trench down its back, a hangar on each beam and a tower astern.
void concord_carrier(Yard& yard) {
  carrier_hull(yard);
  carrier_belts(yard);
  for (const glm::vec3& side : {up, down}) carrier_deck_runs(yard, side);
  carrier_trench(yard);
  carrier_stern(yard);
  yard.decal(between({-0.9, 0, 1}, -316, -309) & between(astern, -no_limit, -200), concord.accent);
  yard.decal(between({-0.9, 0, 1}, 136, 143) & plan(30, 114, 0, no_limit), concord.accent);
  stencil(yard, {{50, 40, -178}, starboard * 16.0F, ahead * 16.0F, 6}, "101", concord.frame);

  badge(yard, {{60, 46, 96}, starboard * 32.0F, ahead * 32.0F, 6}, concord.livery, concord.hull);
  for (const glm::vec2 place : {glm::vec2(42, -285), glm::vec2(50, 30), glm::vec2(64, 182)}) {
    turret_mount(yard, place.x, place.y, up);
  }
  for (const glm::vec2 place : {glm::vec2(42, -240), glm::vec2(48, -60), glm::vec2(56, 150)}) {
    turret_mount(yard, place.x, place.y, down);
  }
  for (const float z : {-300.0F, -165.0F, 70.0F, 240.0F}) floodlight(yard, {52, 0, z}, up);
  for (const float z : {-232.0F, -40.0F, 70.0F, 240.0F}) aim_point(yard, {0, 0, z}, up);
  for (const float y : {27.0F, -30.0F}) running_lights(yard, {0, y, -16}, {0, y, 256}, 6, starboard);
  running_lights(yard, {0, -16, -310}, {0, -28, -70}, 6, starboard);
  shield_generator(yard, yard.surface({54, 0, -122}));
  carrier_hangars(yard);
  reactor(yard, {0, 36, 140});
}

}  // namespace myriad::shipyard
