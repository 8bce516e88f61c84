// Concord's small ships: straight lines, flat facets, white with a bold blue.
#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"

#include "tools/shipyard/ships/markings.hpp"

namespace myriad::shipyard {
namespace {

const Profile chined = symmetric({{0.4, 1}, {0.82, 0.55}, {1, -0.05}, {0.55, -1}});
const Profile hood = symmetric({{0.42, 1}, {1, 0.05}, {1, -0.5}});

const Inlay dark_belly{facing(down, 0.4F), concord.frame};

/// The open front of a nacelle.
Inlay intake(float depth) { return {facing(ahead, 0.97F), vent, 0.05F, depth}; }

/// A radiator that glows through its louvres.
Inlay radiator(const Zone& zone) { return {zone, lit(concord.drive * 0.9F, Skin::slats), 0.03F, 0.06F}; }

const Profile& nacelle_profile(const Yard& yard) { return yard.level() > 1 ? hexagon : chamfered; }
const Profile& fuselage_profile(const Yard& yard) { return yard.level() > 1 ? hexagon : chined; }

}  // namespace

/// A dart round one great engine, with wings that sweep forward.
void concord_interceptor(Yard& yard) {
  const Solid fuselage = body(fuselage_profile(yard),
                              {{-4.9, 0, -0.12, 0.07, 0.03},
                               {-3.3, 0, -0.05, 0.38, 0.24},
                               {-1.3, 0, 0, 0.62, 0.44},
                               {0.9, 0, 0.05, 0.9, 0.78},
                               {2.95, 0, 0.05, 0.92, 0.82}},
                              concord.hull);
  const Solid painted = inlaid(fuselage, {{between(astern, -no_limit, -3.3), concord.livery}, dark_belly});
  const Solid fin =
      aerofoil(yard, {{{0, 0.7, 0.7}, {0, 0.7, 2.9}, 0.2}, {{0, 1.95, 2.9}, {0, 1.95, 3.7}, 0.08}}, concord.livery);
  yard.structure(
      {yard.detailed(painted, {{between(astern, 1.2, 2.7) & facing({0.75, 0.65, 0}, 0.9F), machinery, 0.04F, 0.07F}}),
       canopy(yard, hood,
              {{-2.9, 0, 0.2, 0.14, 0.06},
               {-1.9, 0, 0.42, 0.34, 0.33},
               {-0.9, 0, 0.52, 0.4, 0.42},
               {0.5, 0, 0.6, 0.3, 0.26}}),
       drive(yard, {0, 0.05, 4}, 0.68F), fin});

  const Solid cheek = body(
      nacelle_profile(yard),
      {{-0.9, 0.78, -0.14, 0.22, 0.24}, {0.3, 1.02, -0.14, 0.36, 0.36}, {2.7, 1.12, -0.14, 0.34, 0.34}}, concord.frame);
  const Solid plane = aerofoil(yard,
                               {{{1.2, -0.14, 0.5}, {1.2, -0.14, 2.75}, 0.26},
                                {{2.2, -0.26, 0.55}, {2.2, -0.26, 2.3}, 0.19},
                                {{3.7, -0.6, -0.95}, {3.7, -0.6, 0}, 0.1}},
                               concord.hull);
  const Solid lance =
      body(diamond, {{-2, 3.75, -0.61, 0.07, 0.08}, {-0.8, 3.75, -0.61, 0.17, 0.24}, {0.9, 3.75, -0.61, 0.05, 0.08}},
           concord.frame);
  yard.structure({yard.detailed(cheek, {intake(0.12F), radiator(plan(0.95, 1.3, 1.5, 2.5) & facing(up, 0.9F))}),
                  inlaid(plane, {{between(starboard, 2.75, no_limit), concord.livery}}), lance});
  yard.detail(drive(yard, {1.14, -0.14, 3.08}, 0.24F));
  yard.detail(aerofoil(yard,
                       {{{0.45, -0.05, -3}, {0.55, -0.05, -2.2}, 0.08}, {{1.2, -0.12, -2.3}, {1.2, -0.12, -2}, 0.04}},
                       concord.hull));
  yard.detail(aerofoil(yard, {{{0.5, -0.6, 1.4}, {0.5, -0.6, 2.9}, 0.12}, {{0.8, -1, 2.6}, {0.8, -1, 3.1}, 0.05}},
                       concord.frame));

  yard.decal(between(starboard, 2.5, 2.62), concord.accent);
  if (yard.level() == 0) {
    badge(yard, {{1.8, -0.1, 1.55}, starboard * 0.7F, ahead * 0.7F, 0.3}, concord.livery, concord.hull);
    stencil(yard, {{0.1, 1.35, 2.6}, ahead * 0.36F, up * 0.36F, 0.2}, "11", concord.hull);
  }
  gun(yard, {1.5, -0.3, -1.1}, 2.1F, 0.05F);
  missile_rack(yard, {2.15, -0.55, 0.1}, 1.6F);
  beacon(yard, {3.75, -0.61, 0.9}, concord.drive);
  beacon(yard, {0, 1.97, 3.65}, warning_red);
  yard.mark("trail", {{3.75, -0.61, 0.9}});
}

/// Twin engines, twin tails and a cranked wing.
void concord_fighter(Yard& yard) {
  const Solid fuselage = body(fuselage_profile(yard),
                              {{-5.7, 0, -0.18, 0.2, 0.05},
                               {-4.4, 0, -0.1, 0.52, 0.28},
                               {-2.4, 0, 0, 0.82, 0.5},
                               {-0.2, 0, 0.05, 1, 0.58},
                               {4.35, 0, 0.05, 0.62, 0.4}},
                              concord.hull);
  const Solid spine =
      body(hood, {{-0.55, 0, 0.6, 0.45, 0.44}, {1, 0, 0.58, 0.5, 0.38}, {3.7, 0, 0.42, 0.32, 0.2}}, concord.livery);
  yard.structure(
      {yard.detailed(inlaid(fuselage, {dark_belly, {plan(-0.22, 0.22, -no_limit, -3) & facing(up), concord.livery}}),
                     {{facing(astern, 0.97F), machinery, 0.06F, 0.1F}}),
       yard.detailed(spine, {{between(astern, 1.25, 3.2) & facing(up, 0.9F), machinery, 0.03F, 0.07F}}),
       canopy(yard, hood,
              {{-3.7, 0, 0.26, 0.18, 0.08},
               {-2.6, 0, 0.5, 0.42, 0.38},
               {-1.45, 0, 0.6, 0.48, 0.48},
               {-0.5, 0, 0.6, 0.44, 0.43}})});

  const Solid nacelle = body(nacelle_profile(yard),
                             {{-1.5, 1.32, -0.1, 0.42, 0.4},
                              {-0.3, 1.4, 0, 0.62, 0.58},
                              {2.3, 1.42, 0.05, 0.74, 0.72},
                              {3.95, 1.42, 0.05, 0.72, 0.7}},
                             concord.hull);
  const Solid plane = aerofoil(yard,
                               {{{1.9, -0.05, -0.5}, {1.9, -0.05, 3.6}, 0.38},
                                {{3.2, -0.12, 1.2}, {3.2, -0.12, 3.5}, 0.24},
                                {{4.9, -0.62, 2.5}, {4.9, -0.62, 3.85}, 0.13}},
                               concord.hull);
  const Solid tail =
      aerofoil(yard, {{{1.7, 0.55, 1.3}, {1.7, 0.55, 3.7}, 0.2}, {{2.6, 2, 3.4}, {2.6, 2, 4.45}, 0.09}}, concord.hull);
  const Solid pod =
      body(diamond, {{0.9, 4.95, -0.64, 0.05, 0.06}, {2.3, 4.95, -0.64, 0.18, 0.24}, {4.3, 4.95, -0.64, 0.12, 0.14}},
           concord.frame);
  yard.structure({yard.detailed(inlaid(nacelle, {{between(astern, -no_limit, -0.85), concord.livery},
                                                 {between(astern, 3.3, no_limit), concord.frame},
                                                 dark_belly}),
                                {intake(0.2F),
                                 radiator(plan(1.05, 1.55, 2.4, 3.2) & facing(up, 0.95F)),
                                 {plan(1.1, 1.7, 0.1, 1.2) & facing(up, 0.95F), vent, 0.03F, 0.06F},
                                 {plan(0, 1.2, 0.6, 3.2) & facing({-1, 1, 0}, 0.9F), machinery, 0.02F, 0.05F}}),
                  inlaid(plane, {{between({1, 0, -0.35}, 2.55, 3.35), concord.livery}}),
                  inlaid(tail, {{between(up, 1.35, no_limit), concord.livery}}), pod,
                  drive(yard, {1.42, 0.05, 4.85}, 0.58F)});
  yard.detail(
      aerofoil(yard, {{{0.6, -0.05, -3.6}, {0.8, -0.05, -2.4}, 0.1}, {{1.5, -0.15, -2.55}, {1.5, -0.15, -2.15}, 0.05}},
               concord.hull));
  yard.detail(body(chamfered,
                   {{-0.5, 2.35, -0.1, 0.13, 0.13}, {0.3, 2.35, -0.04, 0.2, 0.24}, {2.2, 2.35, -0.04, 0.16, 0.18}},
                   concord.frame));
  yard.trim(box({0, 0.05, 4.34}, {0.42, 0.03, 0.06}, lit(concord.drive * 2.0F)));
  for (const float y : {0.36F, 0.2F}) yard.trim(rod({0.62, y + 0.16F, 1.4}, {0.66, y, 4.2}, 0.05F, 0.05F, steel, 6));
  yard.trim(rod({0, 0.9, 0.7}, {0, 1.4, 1.25}, 0.035F, 0.01F, gunmetal));
  yard.trim(box({2.7, -0.09, 3.56}, {0.36, 0.022, 0.03}, lit(concord.drive * 2.5F)));

  yard.decal(between({1, 0, -0.35}, 2.3, 2.42) & plan(2.7, no_limit, 0, no_limit) & between(up, -1, 0.3),
             concord.accent);
  yard.decal(between(up, 1.18, 1.27) & plan(1, no_limit, 1, no_limit), concord.accent);
  if (yard.level() == 0) {
    badge(yard, {{2.72, 0, 2.45}, starboard * 0.8F, ahead * 0.8F, 0.3}, concord.livery, concord.hull);
    hazard_stripes(yard, {{1.42, 0.7, 1.75}, starboard * 0.13F, ahead * 0.13F, 0.15}, 3);
    const glm::vec3 fin_up = glm::normalize(glm::vec3(0.9, 1.45, 0)) * 0.42F;
    for (const float side : {-0.42F, 0.42F})
      stencil(yard, {{2.38, 1.65, 3.58}, astern * side, fin_up, 0.2}, "08", concord.hull);
  }
  gun(yard, {2.35, -0.1, -2.2}, 1.8F, 0.065F);
  missile_rack(yard, {3.3, -0.5, 0.9}, 2);
  beacon(yard, {4.95, -0.64, 4.33}, concord.drive);
  beacon(yard, {2.6, 2.02, 4.42}, warning_red);
  yard.mark("trail", {{4.95, -0.64, 4.3}});
}

/// A hammerhead between two torpedo sponsons, with four engines and a bridged tail.
void concord_bomber(Yard& yard) {
  const Solid fuselage = body(fuselage_profile(yard),
                              {{-7.4, 0, -0.35, 1.1, 0.18},
                               {-6, 0, -0.12, 1.75, 0.7},
                               {-3.9, 0, 0, 1.65, 0.95},
                               {-2.9, 0, 0, 1.1, 0.85},
                               {0, 0, 0.1, 1.7, 1.15},
                               {6.1, 0, 0.1, 1.3, 0.85}},
                              concord.hull);
  const Solid tailplane = aerofoil(
      yard, {{{-0.1, 2.68, 5.1}, {-0.1, 2.68, 6.4}, 0.18}, {{2.75, 2.68, 5.4}, {2.75, 2.68, 6.6}, 0.16}}, concord.hull);
  yard.structure({tailplane,
                  yard.detailed(inlaid(fuselage, {dark_belly,
                                                  {between({-0.8, 0, 1}, -7.3, -6.5) & facing(up, 0), concord.livery},
                                                  {between(astern, -3.9, -1.9), concord.frame}}),
                                {{between(astern, 0.6, 4.6) & facing(up, 0.95F), machinery, 0.08F, 0.12F},
                                 {facing(astern, 0.97F), machinery, 0.14F, 0.2F}}),
                  canopy(yard, hood,
                         {{-6.2, 0, 0.45, 0.4, 0.08},
                          {-5.2, 0, 0.75, 0.72, 0.48},
                          {-4.1, 0, 0.85, 0.72, 0.52},
                          {-2.7, 0, 0.8, 0.45, 0.2}})});

  const Solid sponson = body(
      nacelle_profile(yard),
      {{-3.3, 3.3, -0.4, 0.72, 0.72}, {-1.6, 3.3, -0.2, 1.02, 1.15}, {3, 3.3, 0, 1.05, 1.6}, {5.9, 3.3, 0, 0.95, 1.6}},
      concord.hull);
  const Solid stub = aerofoil(yard,
                              {{{4.1, -0.2, -0.4}, {4.1, -0.2, 4.9}, 0.55},
                               {{5.7, -0.5, 1.5}, {5.7, -0.5, 4.9}, 0.36},
                               {{6.7, -1.6, 3.2}, {6.7, -1.6, 5.3}, 0.16}},
                              concord.hull);
  const Solid tail = aerofoil(yard, {{{3.3, 1.4, 2.4}, {3.3, 1.4, 5.6}, 0.3}, {{2.7, 2.75, 5}, {2.7, 2.75, 6.8}, 0.18}},
                              concord.livery);
  yard.structure({yard.detailed(inlaid(sponson, {{between({0, -0.5, 1}, -1, 0.7), concord.livery},
                                                 {between(astern, 5, no_limit), concord.frame},
                                                 dark_belly}),
                                {{facing(ahead, 0.97F), soot, 0.08F, 0.5F},
                                 {plan(2.9, 3.7, 1.1, 2.5) & facing(up, 0.95F), vent, 0.04F, 0.08F},
                                 radiator(plan(0, 3, 3.2, 4.8) & between(up, 0.35, 0.85) & facing(-starboard, 0.9F))}),
                  inlaid(stub, {{between(starboard, 5.7, no_limit), concord.livery}}), tail,
                  drive(yard, {3.3, 0.78, 6.85}, 0.62F), drive(yard, {3.3, -0.78, 6.85}, 0.62F)});
  yard.add(aerofoil(yard, {{{1, 0, -1.6}, {1, 0, 5.2}, 1}, {{2.6, 0, -0.6}, {2.6, 0, 4.8}, 0.8}}, concord.frame));

  yard.trim(placed(lathe({{0, 0, gunmetal}, {0.3, 0.3, with_skin(concord.accent, Skin::bare)}, {0.45, 1, steel}}, 12),
                   {{3.3, -0.4, -3.7}}));
  yard.trim(box({0.62, 0.1, 6.05}, {0.04, 0.42, 0.1}, lit(concord.drive * 2.0F)));
  yard.trim(placed(
      lathe({{0.42, 0, steel}, {0.42, 0.4, gunmetal}, {0.3, 0.5, soot}, {0.12, 0.42, lit(warning_red * 1.5F)}}, 8),
      {{0, 0.1, 5.9}}));
  for (const float x : {1.85F, 2.08F}) yard.trim(rod({x, 0.52, 0.4}, {x, 0.46, 4.4}, 0.09F, 0.09F, steel, 6));

  yard.decal(between({0, -0.5, 1}, 0.9, 1.1) & between(starboard, 2.2, 4.4) & between(up, 0.45, no_limit),
             concord.accent);
  if (yard.level() == 0) {
    badge(yard, {{5, -0.1, 3.3}, starboard * 1.1F, ahead * 1.1F, 0.4}, concord.livery, concord.hull);
    stencil(yard, {{4.35, 0.5, 3.3}, ahead * 0.7F, up * 0.7F, 0.2}, "180", concord.frame);
    hazard_stripes(yard, {{1.3, 2.75, 6}, starboard * 0.26F, ahead * 0.26F, 0.2}, 4);
  }
  gun(yard, {1.35, -0.62, -7.6}, 2.4F, 0.09F);
  yard.mark("missile", {{3.3, -0.4, -3.8}});
  beacon(yard, {6.7, -1.6, 5.33}, concord.drive);
  beacon(yard, {2.7, 2.8, 6.8}, warning_red);
  yard.mark("trail", {{6.7, -1.6, 5.3}});
}

}  // namespace myriad::shipyard
