#include "tools/shipyard/ships/fittings.hpp"

#include <algorithm>

namespace myriad::shipyard {
namespace {

int curve_steps(const Yard& yard) { return yard.capital() ? yard.by_level(3, 2, 1) : yard.by_level(2, 2, 1); }

Paint petal_paint(const Yard& yard) {
  Paint paint = yard.palette().edge.metalness > 0 ? yard.palette().edge : steel;
  paint.colour *= 0.45F;
  return paint;
}

Solid nozzle(const Yard& yard) {
  const glm::vec3 colour = yard.palette().drive;
  const Paint flame = lit(colour * 2.0F);
  const Paint core = lit(glm::mix(colour, glm::vec3(1), 0.1F) * 5.0F);
  if (yard.level() > 1)
    return lathe({{1.25, -1.6, petal_paint(yard)}, {1.05, 0, lit(colour * 1.2F)}}, yard.capital() ? 8 : 5);
  if (yard.level() == 1) {
    return lathe({{1.15, -1.6, gunmetal},
                  {1.27, -0.7, petal_paint(yard)},
                  {1.08, 0, flame, 0.02},
                  {0.55, -0.3, flame, 0.8},
                  {0, -0.3, core, 2}},
                 yard.capital() ? 12 : 8);
  }
  return lathe({{1.1, -1.6, steel},
                {1.24, -1.4, steel},
                {1.24, -1.1, soot},
                {1.04, -1.05, gunmetal},
                {1.06, -0.1, steel},
                {0.96, -0.06, flame, 0.01},
                {0.86, -0.36, flame, 0.07},
                {0.7, -0.55, gunmetal, 1},
                {0.62, -0.38, gunmetal},
                {0.54, -0.38, core, 0.04},
                {0.36, -0.48, core, 0.3},
                {0.14, -0.52, core, 1.5}},
               20);
}

}  // namespace

Solid drive(Yard& yard, const glm::vec3& exit, float radius) {
  // A great engine has more petals, not larger ones, or it would make its ship look small.
  const int petals = radius > 10 ? 30 : radius > 2 ? 18 : 12;
  const float breadth = glm::pi<float>() / static_cast<float>(petals);
  const Solid petal = body(square,
                           {{-1.02, 0, 1.13, 0.84F * breadth, 0.06},
                            {-0.6, 0, 1.22, 1.03F * breadth, 0.06},
                            {0.1, 0, 1.06, 0.73F * breadth, 0.025}},
                           petal_paint(yard));
  const Solid vane = body(diamond, {{-0.6, 0, 0.72, breadth / 5, 0.14}, {-0.26, 0, 0.76, breadth / 7, 0.19}}, gunmetal);
  yard.trim(placed(ring_of(petal, petals), {exit}, radius));
  yard.trim(placed(ring_of(vane, petals / 2), {exit}, radius));
  yard.lamp(exit + astern * radius * 0.8F, yard.palette().drive * 0.8F, radius * 4);
  yard.mark("drive", {exit}, radius);
  return placed(nozzle(yard), {exit}, radius);
}

void gun(Yard& yard, const glm::vec3& muzzle, float length, float radius) {
  const float breech = length / radius;
  const std::vector<Turn> barrel{{0.6, 0.6, soot},
                                 {0.7, 0, steel},
                                 {1.3, 0.2, steel},
                                 {1.3, 3, gunmetal},
                                 {0.85, 3.3, gunmetal},
                                 {0.85, breech * 0.5F, steel},
                                 {1.6, breech * 0.55F, gunmetal},
                                 {1.7, breech, gunmetal}};
  yard.detail(yard.level() == 0 ? placed(lathe(barrel, 8), {muzzle}, radius)
                                : rod(muzzle, muzzle + astern * length, radius, radius * 1.7F, gunmetal));
  yard.mark("gun", {muzzle}, radius);
}

void missile_rack(Yard& yard, const glm::vec3& nose, float length) {
  const Paint casing = with_skin(yard.palette().hull, Skin::bare);
  const Paint warhead = with_skin(yard.palette().accent, Skin::bare);
  const Solid missile = lathe(
      {{0, 0, gunmetal}, {0.045, 0.1, warhead}, {0.06, 0.22, casing}, {0.06, 0.94, gunmetal}, {0.04, 1, soot}}, 8);
  yard.trim(placed(missile, {nose}, length));
  yard.trim(placed(box({0, 0.1, 0.62}, {0.015, 0.07, 0.22}, gunmetal), {nose}, length));
  yard.mark("missile", {nose});
}

Solid canopy(Yard& yard, const Profile& profile, const std::vector<Station>& stations) {
  const Station peak = std::ranges::max(stations, {}, [](const Station& at) { return at.y + at.height; });
  yard.mark("cockpit", {{0, peak.y + peak.height * 0.7F, peak.z}});
  const Solid frame = body(profile, stations, with_skin(yard.palette().frame, Skin::bare));
  const Inlay panes{facing(up, -0.1F), yard.palette().glass, 0.035F, yard.level() == 0 ? 0.012F : 0};
  return inlaid(frame, {panes});
}

void beacon(Yard& yard, const glm::vec3& position, const glm::vec3& colour) {
  const float size = yard.blueprint().plate * 0.055F;
  const Paint light = lit(colour * 4.0F);
  const Solid bulb = placed(lathe({{0, -1.8, light}, {0.9, 0, light}, {0, 1.4, light}}, 4), {position}, size);
  if (yard.capital()) {
    yard.detail(bulb);
  } else {
    yard.trim(bulb);
  }
  yard.lamp(position + up * size * 4.0F, colour * 0.6F, size * (yard.capital() ? 30.0F : 11.0F));
}

void mast(Yard& yard, const glm::vec3& foot, const glm::vec3& reach) {
  const float radius = glm::length(reach) * 0.014F;
  yard.detail(rod(foot, foot + reach, radius, radius / 2, steel));
  yard.detail(rod(foot, foot + reach * 0.4F, radius * 3, radius * 2, gunmetal));
  beacon(yard, foot + reach, warning_red);
}

Solid aerofoil(const Yard& yard, const std::vector<Chord>& chords, const Paint& paint) {
  static const Profile fine{{-1, 0}, {-0.78, 0.9}, {0.45, 1}, {1, 0.25}, {1, -0.25}, {0.45, -1}, {-0.78, -0.9}};
  static const Profile coarse{{-1, 0}, {1, 0.8}, {1, -0.8}};
  return wing(yard.level() <= 1 ? fine : coarse, chords, paint, yard.palette().edge);
}

Solid blade(const Yard& yard, const std::vector<Chord>& chords, const Paint& paint) {
  static const Profile fine{{-1, 0}, {-0.8, 0.45}, {0, 1}, {0.86, 0.35}, {1, 0}, {0.86, -0.35}, {0, -1}, {-0.8, -0.45}};
  const Profile& foil = yard.level() <= 1 ? fine : diamond;
  return wing(foil, chords, paint, yard.palette().edge, yard.capital() ? yard.by_level(3, 2, 2) : curve_steps(yard));
}

Solid shell(const Yard& yard, const Profile& profile, const std::vector<Station>& stations, const Paint& paint) {
  return body(profile, stations, paint, curve_steps(yard));
}

}  // namespace myriad::shipyard
