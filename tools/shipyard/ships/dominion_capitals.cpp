// Dominion's capital ships: an axe for a bow, ribs over a burning spine, and claws that reach forward.
#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"
#include "tools/shipyard/ships/installations.hpp"

namespace myriad::shipyard {
namespace {

const Profile carapace_profile = symmetric({{0, 1}, {0.6, 0.62}, {1, -0.55}, {0.92, -1}});
const Profile pointed_arch = symmetric({{0.42, 1}, {1, 0.42}, {1, -0.42}, {0.42, -1}});

/// The open rear of a shell of armour, where the heat gets out.
Inlay furnace(const Yard& yard) {
  const float plate = yard.blueprint().plate;
  return {facing(astern, 0.97F), lit(dominion.drive * 1.4F, Skin::slats), plate * 0.15F, plate * 0.25F};
}

/// A shell of armour that flares towards its rear edge.
Solid scale(const Yard& yard, const Profile& profile, float front, const Station& rear, const Paint& paint) {
  const float middle = glm::mix(front, rear.z, 0.45F);
  const Solid solid = shell(yard, profile,
                            {{front, 0, rear.y * 0.72F, rear.width * 0.68F, rear.height * 0.62F},
                             {middle, 0, rear.y * 0.9F, rear.width * 0.9F, rear.height * 0.87F},
                             rear},
                            paint);
  return yard.detailed(solid, {furnace(yard)});
}

Inlay slash(const glm::vec3& axis, float from, float to) { return {between(axis, from, to), dominion.livery}; }

void carrier_bow(Yard& yard) {
  const Solid head =
      shell(yard, ridged, {{-372, 0, 0, 4, 8}, {-310, 0, 0, 36, 32}, {-240, 0, 0, 60, 46}, {-200, 0, 0, 62, 48}},
            dominion.hull);
  yard.structure({yard.detailed(inlaid(head, {slash({-1.2, 0, 1}, -340, -296)}),
                                {furnace(yard), {between(up, 3, 13) & between(astern, -286, -208), decks, 0.8F, 2}})});
  yard.begin_overhang(-300);
  yard.structure({inlaid(blade(yard,
                               {{{0, -12, -352}, {0, -30, -232}, 24},
                                {{0, -72, -366}, {0, -66, -290}, 15},
                                {{0, -122, -330}, {0, -100, -288}, 9},
                                {{0, -152, -246}, {0, -151, -246}, 0.5}},
                               dominion.hull),
                         {slash(up, -no_limit, -84)})});
  yard.structure({blade(
      yard,
      {{{0, 10, -356}, {0, 30, -262}, 18}, {{0, 62, -330}, {0, 52, -280}, 10}, {{0, 96, -236}, {0, 95, -236}, 0.5}},
      dominion.livery)});
  yard.structure({blade(yard,
                        {{{30, -4, -280}, {52, -4, -206}, 26},
                         {{58, -6, -306}, {92, -6, -280}, 17},
                         {{44, -8, -402}, {45, -8, -402}, 0.6}},
                        dominion.livery)},
                 2);
  yard.end_part();
  beam_cannon(yard, {22, -6, -384}, 66, 4.6F);
}

void carrier_waist(Yard& yard) {
  const std::vector<Inlay> floors{{facing(up, 0.8F), machinery}, {facing(down, 0.8F), machinery}};
  yard.structure(
      {inlaid(body(chamfered, {{-215, 0, 0, 46, 22}, {-5, 0, 0, 60, 24}, {225, 0, 0, 62, 24}}, decks), floors)});
  for (const float rear : {-105.0F, -12.0F}) {
    yard.structure({inlaid(scale(yard, carapace_profile, rear - 104, {rear, 0, 34, 80, 24}, dominion.hull),
                           {slash({-1.2, 0, 1}, rear - 92, rear - 66)})});
  }
  for (const float rear : {-100.0F, -10.0F, 96.0F, 198.0F}) {
    yard.structure({scale(yard, upside_down(carapace_profile), std::max(rear - 110, rear > 0 ? -3.0F : -193.0F),
                          {rear, 0, -36, 76, 26}, dominion.hull)});
  }

  // The spine lies open under ribs that a fighter can fly beneath.
  for (const float z : {14.0F, 58.0F, 102.0F}) {
    const std::vector<Chord> rib{{{52, 8, z - 12}, {52, 8, z + 18}, 16},
                                 {{66, 48, z - 6}, {66, 48, z + 16}, 11},
                                 {{46, 84, z + 8}, {46, 84, z + 24}, 8},
                                 {{8, 102, z + 36}, {8, 102, z + 37}, 0.6}};
    const Solid solid = blade(yard, rib, dominion.hull);
    yard.add(solid);
    yard.hull(points_of(clipped(solid, between(up, 0, 62))));
    yard.hull(points_of(clipped(solid, between(up, 62, no_limit))));
    yard.lamp({22, 40, z}, dominion.drive * 4.0F, 80);
  }
  for (const float x : {9.0F, 24.0F}) {
    yard.add(rod({x, 25, -14}, {x, 25, 116}, 2.4F, 2.4F, x < 10 ? lit(dominion.drive * 2.2F) : steel, 6));
  }
}

void build_dominion_stern(Yard& yard) {
  const Solid abdomen =
      shell(yard, ridged, {{208, 0, 0, 66, 50}, {262, 0, 4, 98, 70}, {320, 0, 4, 98, 66}, {358, 0, 2, 84, 54}},
            dominion.hull);
  yard.structure({yard.detailed(inlaid(abdomen, {slash({-1.2, 0, 1}, 186, 226)}),
                                {{facing(astern, 0.97F), machinery},
                                 {facing(ahead, 0.97F), decks},
                                 {between(up, 8, 22) & between(astern, 236, 346), decks, 0.8F, 2}}),
                  drive(yard, {0, 4, 398}, 29), drive(yard, {56, 0, 380}, 16)});
  yard.begin_overhang(300);
  const Solid spire = blade(yard,
                            {{{0, 50, 222}, {0, 50, 346}, 40},
                             {{0, 112, 268}, {0, 104, 338}, 26},
                             {{0, 164, 322}, {0, 148, 356}, 14},
                             {{0, 206, 400}, {0, 205, 400}, 0.6}},
                            dominion.hull);
  yard.structure({yard.detailed(inlaid(spire, {slash({0, 1, -0.3}, 42, no_limit)}),
                                {{between(up, 82, 104) & between(astern, 272, 322), decks, 0.6F, 1.5F}})});
  yard.structure({inlaid(blade(yard,
                               {{{0, -44, 232}, {0, -44, 346}, 30},
                                {{0, -104, 300}, {0, -90, 352}, 16},
                                {{0, -146, 402}, {0, -145, 402}, 0.6}},
                               dominion.hull),
                         {slash(up, -no_limit, -96)})});

  // The claws pass over the hangars' approaches and come down outside them.
  const Solid claw = inlaid(blade(yard,
                                  {{{66, 30, 240}, {66, 30, 350}, 34},
                                   {{150, 50, 236}, {176, 52, 326}, 26},
                                   {{208, 28, 170}, {258, 26, 214}, 19},
                                   {{222, -6, 60}, {262, -12, 64}, 12},
                                   {{196, -34, -96}, {197, -34, -96}, 0.6}},
                                  dominion.hull),
                            {slash({0.5, 0, -1}, -70, no_limit)});
  yard.add(claw);
  for (const Zone& length : {plan(0, 160, 200, no_limit), plan(160, no_limit, 200, no_limit), between(astern, 70, 200),
                             between(astern, -no_limit, 70)}) {
    yard.hull(points_of(clipped(claw, length)));
  }
  yard.end_part();
  for (const float from : {-96.0F, -83.0F})
    yard.decal(between({0.5, 0, -1}, from, from + 6) & plan(180, no_limit, 0, no_limit), dominion.accent);
  beacon(yard, {0, 206, 400}, warning_red);
  beacon(yard, {259, 26, 214}, dominion.drive);
  mast(yard, {30, 58, 300}, {6, 50, 22});
}

void carrier_lights(Yard& yard) {
  for (const glm::vec3& side : {up, down}) {
    running_lights(yard, {112, 0, 292}, {206, 0, 238}, 4, side);
    running_lights(yard, {232, 0, 180}, {238, 0, 30}, 5, side);
    running_lights(yard, {16, 0, -318}, {42, 0, -244}, 3, side);
    running_lights(yard, {58, 0, -92}, {64, 0, -24}, 3, side);
  }
  running_lights(yard, {0, 96, 270}, {0, 168, 346}, 4, starboard);
  running_lights(yard, {0, -54, -330}, {0, -116, -300}, 3, starboard);
  running_lights(yard, {0, -22, 236}, {0, -22, 340}, 4, starboard);
}

void build_dominion_hangars(Yard& yard) {
  const glm::vec3 centre(132, -22, 98);
  yard.structure({blade(
      yard,
      {{{52, -8, 20}, {52, -8, 190}, 30}, {{74, -14, 48}, {74, -14, 164}, 24}, {{96, -22, 54}, {96, -22, 156}, 24}},
      dominion.frame)});
  begin_hangar(yard, centre, pointed_arch,
               {{-90, 0, 0, 44, 36}, {-48, 0, 0, 50, 44}, {36, 0, 0, 50, 44}, {90, 0, 0, 44, 36}},
               {slash({0, 0.7, 1}, 26, 54),
                {between(astern, 76, 132) & between(up, -31, -13) & facing(starboard, 0.9F), decks, 1, 2.5F},
                {plan(118, 146, 74, 128) & facing(up, 0.9F), lit(dominion.drive, Skin::slats), 1.5F, 2.5F}});
  for (const float side : {-1.0F, 1.0F}) {
    const float y = centre.y + side * 40;
    yard.structure({blade(yard,
                          {{{116, y, 56}, {148, y, 56}, 12},
                           {{120, y + side * 3, 8}, {144, y + side * 3, 8}, 9},
                           {{131.5, y - side * 4, -42}, {132.5, y - side * 4, -42}, 0.5}},
                          dominion.hull)});
  }
  yard.end_part();
}

}  // namespace

/// An axe head, a waist of overlapping shells and three fins swept back.
void dominion_frigate(Yard& yard) {
  const Solid head =
      shell(yard, ridged, {{-54, 0, 0, 1.5, 2}, {-42, 0, 0, 7.5, 6.5}, {-24, 0, 0, 11, 8.5}}, dominion.hull);
  yard.structure({yard.detailed(inlaid(head, {slash({-1.2, 0, 1}, -46, -38)}), {furnace(yard)}),
                  blade(yard,
                        {{{5, -0.5, -38}, {9, -0.5, -25}, 4},
                         {{9.5, -1, -43}, {15, -1, -39}, 2.6},
                         {{7, -1.4, -61}, {7.2, -1.4, -61}, 0.1}},
                        dominion.livery)});
  yard.structure({inlaid(
      blade(
          yard,
          {{{0, -2, -52}, {0, -5, -36}, 4}, {{0, -13, -54}, {0, -11, -43}, 2.6}, {{0, -24, -38}, {0, -23.8, -38}, 0.1}},
          dominion.hull),
      {slash(up, -no_limit, -12)})});
  beam_cannon(yard, {0, 0, -60}, 12, 1.7F);

  std::vector<Solid> waist{body(chamfered, {{-27, 0, 0, 6.5, 4.5}, {18, 0, 0, 8, 4.5}}, decks)};
  for (const float rear : {-8.0F, 14.0F}) {
    waist.push_back(scale(yard, carapace_profile, rear - 21, {rear, 0, 5.6, 10, 3.6}, dominion.hull));
    waist.push_back(scale(yard, upside_down(carapace_profile), rear - 21, {rear, 0, -5.6, 10, 3.6}, dominion.frame));
  }
  yard.structure(waist);

  const Solid abdomen =
      shell(yard, ridged, {{15, 0, 0, 8, 6.5}, {29, 0, 0.5, 14, 11}, {47, 0, 0, 13, 9}}, dominion.hull);
  yard.structure({yard.detailed(inlaid(abdomen, {slash({-1.2, 0, 1}, 12, 19)}),
                                {{facing(astern, 0.97F), machinery},
                                 {between(up, 1.2, 3.8) & between(astern, 30, 45), decks, 0.2F, 0.5F}}),
                  drive(yard, {0, 0, 55}, 5.2F), drive(yard, {9, -0.4, 51}, 2.6F)});
  const Solid spire =
      blade(yard, {{{0, 8, 20}, {0, 7, 45}, 6}, {{0, 19, 33}, {0, 16, 46}, 3.6}, {{0, 30, 60}, {0, 29.8, 60}, 0.1}},
            dominion.hull);
  yard.structure({yard.detailed(inlaid(spire, {slash(up, 18, no_limit)}),
                                {{between(up, 13, 15.5) & between(astern, 31, 41), decks, 0.1F, 0.3F}})});
  yard.structure({inlaid(
      blade(yard,
            {{{9, -2, 20}, {9, -2, 44}, 5}, {{23, -7, 31}, {19, -5.5, 45}, 3}, {{31, -14, 61}, {30.8, -14, 61}, 0.1}},
            dominion.hull),
      {slash({1, 0, 0.4}, 35, no_limit)})});

  yard.decal(between({1, 0, 0.4}, 32.2, 33.6) & plan(14.5, no_limit, 0, no_limit), dominion.accent);
  beacon(yard, {0, 30, 60}, warning_red);
  running_lights(yard, {0, 2.6, -44}, {0, 3.6, -27}, 3, starboard);
  running_lights(yard, {15, 0, 35}, {25, 0, 46}, 3, up);
  for (const float z : {-31.0F, 6.0F}) turret_mount(yard, 0, z, up);
  for (const float z : {-31.0F, 6.0F}) turret_mount(yard, 0, z, down);
  for (const float z : {-15.0F, 10.0F}) aim_point(yard, {0, 0, z}, up);
}

void dominion_carrier(Yard& yard) {
  carrier_bow(yard);
  carrier_waist(yard);
  build_dominion_stern(yard);
  for (const float z : {-215.0F, -130.0F, 50.0F, 222.0F}) aim_point(yard, {0, 0, z}, down);
  for (const glm::vec2 place : {glm::vec2(28, -226), glm::vec2(36, -34), glm::vec2(44, 262)}) {
    turret_mount(yard, place.x, place.y, up);
  }
  for (const glm::vec2 place : {glm::vec2(26, -222), glm::vec2(34, -36), glm::vec2(34, 172)}) {
    turret_mount(yard, place.x, place.y, down);
  }
  carrier_lights(yard);
  shield_generator(yard, yard.surface({46, 0, -136}));
  build_dominion_hangars(yard);
  reactor(yard, {0, 44, 160});
}

}  // namespace myriad::shipyard
