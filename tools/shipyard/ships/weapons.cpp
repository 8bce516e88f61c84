// Turrets, which turn about their origin, and what ships launch.
#include <algorithm>
#include <iterator>

#include "tools/shipyard/ships/blueprints.hpp"
#include "tools/shipyard/ships/fittings.hpp"
#include "tools/shipyard/ships/installations.hpp"

namespace myriad::shipyard {
namespace {

/// Leaves the yard drawing the head.
void turret_base(Yard& yard, int sides) {
  const Palette& palette = yard.palette();
  const Pose upright{.orientation = pointing(up)};
  // The skirt reaches below the hull's surface, so that it meets a sloping deck.
  const float skirt = -turret_pivot_height - 3;
  const Paint socket = yard.wrecked() ? with_skin(gunmetal, Skin::torn) : gunmetal;
  std::vector<Turn> turns{{7.6, skirt, palette.frame}, {6.2, -4, socket}};
  if (yard.level() <= 1 && !yard.wrecked()) {
    turns.insert(turns.end(), {{5, -3.9, lit(palette.drive * 1.5F)}, {4.9, -3.6, steel}, {4.4, -2.8, gunmetal}});
  }
  turns.push_back({2.5, -1.5, socket});
  yard.begin_part("base", glm::vec3(0));
  yard.add(placed(lathe(turns, sides), upright));
  yard.hull(points_of(placed(lathe({{7.6, skirt, steel}, {5, 3, steel}}, sides), upright)));
  yard.begin_part("head", glm::vec3(0), false);
}

void ordnance(Yard& yard, float length, float radius, const Paint& casing) {
  const Paint band = with_skin(concord.accent, Skin::bare);
  const float nose = -length / 2;
  const float tail = length / 2 - radius;
  const Paint charge = lit(ember * 2.5F);
  std::vector<Turn> turns{
      {radius * 0.3F, nose, gunmetal}, {radius, nose + radius * 2.4F, casing}, {radius, tail, gunmetal}};
  if (yard.level() == 0) {
    const float neck = nose + radius * 4;
    turns.insert(turns.end() - 1, {{radius, neck - radius * 0.8F, band},
                                   {radius, neck - radius * 0.4F, gunmetal},
                                   {radius * 0.7F, neck, charge},
                                   {radius * 0.7F, neck + radius, gunmetal},
                                   {radius, neck + radius * 1.4F, casing}});
    yard.add(ring_of(box({0, radius * 0.9F, neck + radius * 1.6F}, glm::vec3(0.13, 0.16, 2.4) * radius, gunmetal), 4));
  }
  const Solid shape = lathe(turns, yard.by_level(8, 6, 4));
  yard.add(shape);
  Points outermost = points_of(shape);
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 out = glm::vec3(1, side, 0) * radius;
    const Solid fin =
        wing(diamond,
             {{out * 0.5F + astern * (tail - radius * 4), out * 0.5F + astern * tail, radius / 4},
              {out * 1.8F + astern * (tail - radius), out * 1.8F + astern * (tail + radius / 2), radius / 10}},
             gunmetal, gunmetal);
    yard.detail(fin);
    std::ranges::copy(points_of(fin), std::back_inserter(outermost));
  }
  yard.hull(outermost);

  yard.detail(drive(yard, astern * length / 2.0F, radius * 0.72F));
}

}  // namespace

void concord_turret(Yard& yard) {
  turret_base(yard, 8);
  const Solid house = body(
      yard.level() > 1 ? hexagon : chamfered,
      {{-4.6, 0, 0, 3, 1.4}, {-1.8, 0, 0.1, 4.4, 2.7}, {2.8, 0, 0.1, 4.4, 2.7}, {4.6, 0, 0.3, 3.4, 1.7}}, concord.hull);
  yard.add(yard.detailed(inlaid(house, {{between(starboard, -1, 1), concord.livery}}),
                         {{facing(astern, 0.97F), vent, 0.3F, 0.3F}, {facing(ahead, 0.97F), gunmetal, 0.2F, 0.3F}}));
  yard.detail(rod({4, 0, 0.5}, {5.1, 0, 0.5}, 1.9F, 1.5F, gunmetal, 8));
  yard.trim(box({2.6, 3, 0.5}, {0.6, 0.45, 1.2}, gunmetal));
  gun(yard, {1.7, 0, -12}, 8.2F, 0.42F);
}

void dominion_turret(Yard& yard) {
  turret_base(yard, 6);
  const Solid house =
      shell(yard, ridged, {{-5.2, 0, 0, 1.4, 0.9}, {-1, 0, 0, 4.2, 3.2}, {4.6, 0, 0.4, 2.4, 1.8}}, dominion.hull);
  yard.add(yard.detailed(inlaid(house, {{between({-1, 0, 1}, -3, -0.5), dominion.livery}}),
                         {{facing(astern, 0.97F), lit(dominion.drive, Skin::slats), 0.3F, 0.3F}}));
  yard.detail(blade(
      yard, {{{3, 0, -1}, {3.4, 0, 3}, 1.4}, {{4.2, 0, -3}, {5.6, 0, -1.5}, 0.9}, {{3.6, 0, -9}, {3.65, 0, -9}, 0.1}},
      dominion.livery));
  gun(yard, {1.6, 0, -12}, 9, 0.42F);
}

void missile(Yard& yard) { ordnance(yard, 2.6F, 0.16F, concord.hull); }

void torpedo(Yard& yard) { ordnance(yard, 5.5F, 0.45F, concord.frame); }

}  // namespace myriad::shipyard
