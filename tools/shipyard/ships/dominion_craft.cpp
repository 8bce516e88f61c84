// Dominion's small ships: dark carapaces and curved blades, edged in bronze and slashed with crimson.
#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"

namespace myriad::shipyard {
namespace {

const Profile visor = symmetric({{0, 1}, {0.7, 0.55}, {1, -0.4}});

Inlay gills(const Zone& zone) { return {zone, lit(dominion.drive * 1.3F, Skin::slats), 0.02F, 0.05F}; }

/// Overlapping shells down the back, with fire showing under each. `first` and `last` are their rear edges.
void carapace(Yard& yard, const Station& first, const Station& last, int count) {
  const float pitch = (last.z - first.z) / static_cast<float>(count - 1);
  for (int index = 0; index < count; ++index) {
    const float share = static_cast<float>(index) / static_cast<float>(count - 1);
    const Station rear{glm::mix(first.z, last.z, share), first.x, glm::mix(first.y, last.y, share),
                       glm::mix(first.width, last.width, share), glm::mix(first.height, last.height, share)};
    const Station front{rear.z - pitch * 1.5F, rear.x, rear.y, rear.width * 0.7F, rear.height * 0.55F};
    const Solid scale = body(visor, {front, rear}, index % 2 == 0 ? dominion.livery : dominion.hull);
    const Inlay fire{facing(astern, 0.97F), lit(dominion.drive * 1.6F), 0.05F, yard.level() == 0 ? 0.03F : 0};
    if (yard.level() == 0) {
      yard.add(inlaid(scale, {fire}));
    } else {
      yard.detail(scale);
    }
  }
}

const Profile& thorax_profile(const Yard& yard) { return yard.level() > 1 ? diamond : ridged; }

}  // namespace

/// A forked needle with three barbs swept back.
void dominion_interceptor(Yard& yard) {
  const Solid thorax =
      shell(yard, thorax_profile(yard),
            {{-3, 0, -0.05, 0.08, 0.08}, {-1.4, 0, 0, 0.52, 0.46}, {0.6, 0, 0, 0.85, 0.74}, {2.4, 0, 0, 0.8, 0.8}},
            dominion.hull);
  const Solid keel = blade(yard,
                           {{{0, -0.5, -0.8}, {0, -0.5, 2.1}, 0.3},
                            {{0, -1.4, 1.2}, {0, -1.2, 2.4}, 0.18},
                            {{0, -2.1, 3.9}, {0, -2.08, 3.92}, 0.02}},
                           dominion.livery);
  const Solid prong = blade(yard,
                            {{{0.3, -0.1, -0.2}, {1.05, -0.1, 0.4}, 0.36},
                             {{0.4, -0.15, -2.2}, {1.05, -0.15, -2}, 0.24},
                             {{0.32, -0.2, -4.8}, {0.34, -0.2, -4.8}, 0.02}},
                            dominion.livery);
  yard.structure(
      {yard.detailed(thorax, {gills(between(astern, 0.7, 2.1) & facing({1, 0.7, 0}, 0.9F))}), keel, prong,
       canopy(yard, visor, {{-2.3, 0, 0.2, 0.06, 0.06}, {-1.3, 0, 0.38, 0.3, 0.3}, {-0.3, 0, 0.5, 0.36, 0.36}}),
       drive(yard, {0, 0, 3.25}, 0.6F)});
  carapace(yard, {0.6, 0, 0.55, 0.5, 0.44}, {2.4, 0, 0.6, 0.44, 0.42}, 3);

  const Solid barb = blade(yard,
                           {{{0.55, 0.1, -0.9}, {0.55, 0.1, 2.2}, 0.36},
                            {{1.9, 0.55, 0.1}, {1.6, 0.45, 2.05}, 0.26},
                            {{3.1, 1.05, 1.9}, {2.65, 0.9, 2.8}, 0.16},
                            {{3.6, 1.4, 4.3}, {3.57, 1.39, 4.3}, 0.02}},
                           dominion.hull);
  yard.structure({inlaid(barb, {{between({1, 0, 0.5}, 2.9, no_limit), dominion.livery}})});

  yard.decal(between({1, 0, 0.5}, 2.55, 2.72) & between(starboard, 1.1, no_limit), dominion.accent);
  gun(yard, {1.25, 0.12, -2}, 2.2F, 0.05F);
  missile_rack(yard, {1.2, -0.2, 0.2}, 1.5F);
  beacon(yard, {3.55, 1.38, 4.1}, dominion.drive);
  yard.mark("trail", {{3.58, 1.4, 4.3}});
}

/// A crescent whose horns reach past the nose.
void dominion_fighter(Yard& yard) {
  const Solid thorax = shell(
      yard, thorax_profile(yard),
      {{-3.9, 0, -0.2, 0.05, 0.05}, {-2.3, 0, 0, 0.6, 0.42}, {0.4, 0, 0.1, 1.1, 0.74}, {3.5, 0, 0.05, 0.85, 0.72}},
      dominion.hull);
  yard.structure(
      {thorax,
       canopy(yard, visor, {{-3, 0, 0.15, 0.08, 0.07}, {-1.9, 0, 0.42, 0.38, 0.33}, {-0.7, 0, 0.56, 0.46, 0.42}}),
       drive(yard, {0, 0.05, 4.35}, 0.58F)});
  carapace(yard, {0.4, 0, 0.58, 0.72, 0.54}, {3.4, 0, 0.52, 0.56, 0.44}, 4);

  const Solid horn = blade(yard,
                           {{{0.7, 0, -0.6}, {0.7, 0, 3.1}, 0.6},
                            {{2.2, -0.05, 0.1}, {2.9, -0.05, 2.9}, 0.46},
                            {{3.35, -0.4, -0.9}, {4.8, -0.5, 0.7}, 0.32},
                            {{3.75, -0.8, -3}, {4.85, -0.95, -2.6}, 0.2},
                            {{3.1, -1.15, -5.7}, {3.13, -1.15, -5.7}, 0.02}},
                           dominion.hull);
  const Solid pod =
      shell(yard, thorax_profile(yard),
            {{-0.9, 1.6, 0, 0.1, 0.1}, {0.9, 1.6, 0.02, 0.5, 0.5}, {3.2, 1.6, 0, 0.52, 0.52}}, dominion.frame);
  const Solid spur = blade(yard,
                           {{{1.6, 0.3, 0.7}, {1.6, 0.3, 3}, 0.22},
                            {{2.1, 1.1, 2.7}, {2, 0.9, 3.6}, 0.14},
                            {{2.45, 1.6, 5.3}, {2.45, 1.58, 5.32}, 0.02}},
                           dominion.livery);
  yard.structure({inlaid(horn, {{between({0.45, 0, -1}, 1.3, 4.2), dominion.livery}}),
                  yard.detailed(pod, {gills(between(astern, 1.4, 2.9) & facing({-0.6, 1, 0}, 0.85F))}), spur,
                  drive(yard, {1.6, 0, 3.8}, 0.38F)});

  for (const float from : {0.55F, 0.92F})
    yard.decal(between({0.45, 0, -1}, from, from + 0.17F) & between(starboard, 2.3, no_limit), dominion.accent);
  gun(yard, {1.6, -0.1, -2.7}, 2.3F, 0.065F);
  missile_rack(yard, {2.7, -0.55, -0.3}, 2);
  beacon(yard, {4.82, -0.48, 0.7}, dominion.drive);
  yard.mark("trail", {{4.85, -0.5, 0.7}});
}

/// A manta with mandibles and a sting.
void dominion_bomber(Yard& yard) {
  const Solid thorax =
      shell(yard, thorax_profile(yard),
            {{-5.4, 0, -0.3, 0.25, 0.15}, {-3.4, 0, -0.1, 1.35, 0.9}, {0, 0, 0, 2.2, 1.45}, {4.3, 0, 0, 1.9, 1.05}},
            dominion.hull);
  const Solid mandible = blade(yard,
                               {{{0.9, -0.5, -1.6}, {2.3, -0.4, -0.6}, 0.8},
                                {{1.6, -0.6, -4.2}, {2.85, -0.6, -4.2}, 0.55},
                                {{1.05, -0.8, -7.5}, {1.08, -0.8, -7.52}, 0.03}},
                               dominion.livery);
  const Solid sting = blade(
      yard,
      {{{0, 1.2, 1.2}, {0, 0.7, 4.2}, 0.45}, {{0, 2.2, 4.2}, {0, 1.5, 5}, 0.28}, {{0, 2.5, 7.5}, {0, 2.47, 7.5}, 0.02}},
      dominion.livery);
  yard.structure(
      {yard.detailed(thorax,
                     {gills(between(astern, 0.4, 3.8) & between(up, 0.45, no_limit) & facing({0.75, 0.7, 0}, 0.93F))}),
       mandible, sting,
       canopy(yard, visor, {{-4.8, 0, 0.15, 0.15, 0.1}, {-3.6, 0, 0.5, 0.6, 0.5}, {-2.3, 0, 0.75, 0.75, 0.62}}),
       drive(yard, {0.85, -0.05, 5.25}, 0.64F)});
  carapace(yard, {-0.6, 0, 0.85, 1.35, 0.95}, {4, 0, 0.6, 1.05, 0.75}, 4);

  const Solid fin = blade(yard,
                          {{{1.5, 0, -2.4}, {1.5, 0, 3.9}, 1.1},
                           {{4, 0.15, -1.2}, {3.7, 0.15, 3.2}, 0.7},
                           {{6.2, -0.5, 1.2}, {5.3, -0.25, 3.7}, 0.4},
                           {{7, -1.8, 6.2}, {6.96, -1.78, 6.2}, 0.03}},
                          dominion.hull);
  const Solid pod = shell(
      yard, thorax_profile(yard),
      {{-2.9, 2.9, -0.45, 0.45, 0.45}, {-0.2, 2.9, -0.25, 0.85, 0.95}, {3.9, 2.9, -0.1, 0.74, 0.78}}, dominion.frame);
  yard.structure({inlaid(fin, {{between({1, 0, 0.4}, 5.5, 9.9), dominion.livery}}),
                  yard.detailed(pod, {{facing(ahead, 0.97F), lit(dominion.drive), 0.06F, 0.3F}}),
                  drive(yard, {2.9, -0.1, 4.7}, 0.54F)});

  for (const float from : {4.7F, 5.1F})
    yard.decal(between({1, 0, 0.4}, from, from + 0.2F) & between(starboard, 3.7, no_limit), dominion.accent);
  gun(yard, {0.62, -0.7, -6.3}, 2.6F, 0.09F);
  yard.mark("missile", {{2.9, -0.45, -3.1}});
  beacon(yard, {6.93, -1.72, 5.95}, dominion.drive);
  yard.mark("trail", {{6.98, -1.8, 6.2}});
}

}  // namespace myriad::shipyard
