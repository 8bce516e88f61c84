#include "tools/shipyard/ships/installations.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tools/shipyard/ships/fittings.hpp"

namespace myriad::shipyard {
namespace {

constexpr float tunnel_half_width = 31;
constexpr float tunnel_half_height = 21;
/// The plate width of a ship whose turrets have a scale of 1.
constexpr float full_scale_plate = 10;
constexpr float least_turret_scale = 0.45F;

const Profile tunnel_profile = symmetric({{0.86, 1}, {1, 0.8}, {1, -0.8}, {0.86, -1}});

/// From the south pole to the north, on the Z axis, and brightest at the equator.
Solid globe(float radius, const Paint& paint, int steps) {
  std::vector<Turn> turns;
  for (int step = 0; step <= steps; ++step) {
    const float angle = glm::pi<float>() * static_cast<float>(step) / static_cast<float>(steps);
    const float girth = step % steps == 0 ? 0 : std::sin(angle);
    turns.push_back({radius * girth, -radius * std::cos(angle), paint, 0.25F + girth * girth * girth});
  }
  return lathe(turns, steps * 2);
}

/// What is left of a globe or a drum is molten slag.
Paint core_paint(const Yard& yard) {
  return yard.wrecked() ? Paint{soot.colour, 0, soot.roughness, Skin::torn} : lit(yard.palette().drive * 2.0F);
}

/// A ball of light, behind dark tiles with gaps between them.
Solid shielded_core(const Yard& yard) {
  if (yard.level() > 1) return globe(15, lit(yard.palette().drive * 1.1F), 3);
  Solid solid = globe(13.6F, core_paint(yard), yard.by_level(6, 4, 0));
  for (const Face& face : globe(15, gunmetal, 6)) {
    const Face tile =
        flat_face(points_of({shifted(face, std::abs(centre_of(face).z) < 5 ? 1.5F : 0.45F, 0)}), gunmetal);
    const Face top = shifted(tile, 0.4F, 0.6F);
    if (yard.level() == 0) append(solid, walls(shifted(tile, 0, -1.4F), top, gunmetal));
    solid.push_back(top);
  }
  return solid;
}

void light_tunnel(Yard& yard, const glm::vec3& centre, float half_length) {
  const Palette& palette = yard.palette();
  const glm::vec3 glow = glm::mix(palette.drive, palette.window, 0.5F);
  for (int frame = -3; frame <= 3; ++frame) {
    const glm::vec3 at = centre + astern * (half_length * 0.29F * static_cast<float>(frame));
    yard.lamp(at, glow * 1.25F, 66);
    yard.trim(box(at + up * (tunnel_half_height - 0.2F), {tunnel_half_width * 0.84F, 1.6, 2}, gunmetal));
    yard.detail(box(at + up * (tunnel_half_height - 2), {tunnel_half_width * 0.55F, 0.4, 0.8}, lit(glow * 4.0F)));
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec3 wall = at + starboard * side * tunnel_half_width;
      yard.trim(box(wall, {1.8, tunnel_half_height * 0.85F, 2}, with_skin(palette.hull, Skin::bare)));
      yard.trim(box(wall, {2.2, tunnel_half_height * 0.4F, 0.35}, lit(palette.drive * 3.0F)));
      yard.trim(
          box(at + glm::vec3(side * 12, 0.1F - tunnel_half_height, 0), {0.3, 0.25, 7}, lit(palette.drive * 3.0F)));
    }
  }
}

/// The floor, the roof and the two walls, cut from the solid block that the tunnel runs through.
void add_hangar_hulls(Yard& yard, const Solid& block, const glm::vec3& centre) {
  const auto beyond = [&](const glm::vec3& side, float distance) {
    return Zone{.sides = {{-side, -glm::dot(side, centre) - distance}}};
  };
  const Zone beside = beyond(up, -tunnel_half_height) & beyond(down, -tunnel_half_height);
  for (const Zone& zone :
       {beyond(up, tunnel_half_height), beyond(down, tunnel_half_height), beside & beyond(starboard, tunnel_half_width),
        beside & beyond(-starboard, tunnel_half_width)}) {
    yard.hull(points_of(clipped(block, zone)));
  }
}

}  // namespace

void turret_mount(Yard& yard, float x, float z, const glm::vec3& side) {
  const float scale = std::max(least_turret_scale, yard.blueprint().plate / full_scale_plate);
  const glm::vec3 foot = yard.surface({x, 0, z}, side);
  const glm::quat upright = side.y > 0 ? no_rotation : glm::quat(0, 0, 0, 1);
  yard.mark("turret", {foot + side * turret_pivot_height * scale, upright}, scale);
}

void aim_point(Yard& yard, const glm::vec3& through, const glm::vec3& side) {
  yard.mark("target", {yard.surface(through, side) - side * yard.blueprint().plate * 0.4F, pointing(-side)});
}

void beam_cannon(Yard& yard, const glm::vec3& muzzle, float length, float radius) {
  const Paint coil = lit(yard.palette().drive * 3.0F);
  std::vector<Turn> turns{{0.55, 0.5, coil}, {0.7, 0, steel, 0.2}, {1, 0.2, gunmetal}};
  for (int ring = 1; ring <= yard.by_level(3, 1, 0); ++ring) {
    const auto z = static_cast<float>(ring);
    turns.insert(turns.end(),
                 {{1, z, steel}, {0.8, z + 0.05F, coil}, {0.8, z + 0.3F, steel}, {1, z + 0.35F, gunmetal}});
  }
  turns.push_back({1.25, length / radius, gunmetal});
  yard.add(placed(lathe(turns, yard.by_level(12, 6, 4)), {muzzle}, radius));
  yard.mark("beam", {muzzle}, radius);
}

void floodlight(Yard& yard, const glm::vec3& point, const glm::vec3& side) {
  const float plate = yard.blueprint().plate;
  yard.lamp(yard.surface(point, side) + side * plate * 1.1F, yard.palette().window * 0.7F, plate * 5);
}

void running_lights(Yard& yard, const glm::vec3& from, const glm::vec3& to, int count, const glm::vec3& side) {
  const Palette& palette = yard.palette();
  const float plate = yard.blueprint().plate;
  // Dark paint needs a stronger lamp to show the same pool of light.
  const glm::vec3 lamplight = palette.window * 0.25F / palette.hull.colour.g;
  const glm::vec3 reach = glm::normalize(to - from) * plate * 0.16F;
  for (int index = 0; index < count; ++index) {
    const glm::vec3 foot =
        yard.surface(glm::mix(from, to, static_cast<float>(index) / static_cast<float>(count - 1)), side);
    const glm::vec3 bulb = foot + side * plate * 0.2F;
    yard.detail(rod(bulb - reach, bulb + reach, plate * 0.045F, plate * 0.045F, lit(palette.window * 4.0F), 3));
    yard.trim(rod(foot, bulb, plate * 0.16F, plate * 0.06F, gunmetal));
    yard.lamp(foot + side * plate * 0.9F, lamplight, plate * 2.6F);
  }
}

void shield_generator(Yard& yard, const glm::vec3& foot) {
  const Palette& palette = yard.palette();
  const glm::vec3 centre = foot + up * 29.0F;
  const Pose upright{centre, pointing(up)};
  yard.begin_part("shield", foot);
  const std::vector<Turn> plinth{{25, -38, palette.hull}, {22, -24, machinery}, {15, -23, decks}, {12, -13, steel}};
  yard.structure({placed(lathe(plinth, 8), upright)});
  yard.add(placed(yard.wrecked() ? globe(10, core_paint(yard), 3) : shielded_core(yard), upright));
  yard.hull(points_of(placed(globe(19, steel, 4), upright)));

  const std::vector<Chord> claw{{{11, -25, 0}, {22, -26, 0}, 7},
                                {{16, -10, 0}, {23, -10, 0}, 6},
                                {{17, 4, 0}, {21, 6, 0}, 4.5},
                                {{10, 18, 0}, {11.5, 20, 0}, 1.5}};
  const Paint casing = with_skin(palette.hull, Skin::bare);
  const std::vector<Inlay> markings{{between(up, 8, 12), with_skin(palette.livery, Skin::bare)},
                                    {facing(starboard, 0.7F) & between(up, -22, 3), vent, 0.5F, 0.5F}};
  for (int index = 0; index < 4; ++index) {
    const bool snapped = yard.wrecked() && index % 3 != 0;
    const glm::quat turn = glm::angleAxis(glm::half_pi<float>() * (static_cast<float>(index) + 0.5F), up);
    const Solid solid =
        wing(yard.level() > 0 ? square : chamfered, {claw.begin(), claw.end() - (snapped ? 1 : 0)}, casing, casing);
    yard.add(placed(yard.level() > 1 ? solid : yard.detailed(solid, markings), {centre, turn}));
    yard.lamp(centre + turn * glm::vec3(13, -4, 13), palette.drive * 0.9F, 55);
  }
  yard.mark("target", {centre, pointing(down)});
  yard.end_part();
}

void reactor(Yard& yard, const glm::vec3& centre) {
  const Palette& palette = yard.palette();
  const int sides = yard.by_level(16, 8, 6);
  const float radius = yard.wrecked() ? 14 : 20;
  const Paint core = core_paint(yard);
  yard.begin_part("reactor", centre);
  std::vector<Solid> casing;
  for (const float end : {-1.0F, 1.0F}) {
    const Paint eye = yard.wrecked() ? soot : core;
    casing.push_back(placed(lathe({{26, end * 26, palette.livery},
                                   {26, end * 36, palette.frame},
                                   {17, end * 45, gunmetal},
                                   {11, end * 45, eye, 0.1},
                                   {5, end * 42, eye}},
                                  8),
                            {centre}));
    yard.lamp(centre + glm::vec3(30, 14, end * 8), palette.drive * 1.3F, 75);
    yard.lamp(centre + glm::vec3(0, 8, end * 56), palette.drive * 1.3F, 75);
  }
  yard.structure(casing);
  yard.add(
      placed(lathe({{radius, -27, core, 0.04}, {radius, 0, core, 1.3}, {radius, 27, core, 0.04}}, sides), {centre}));
  for (const float z : {-17.0F, -6.0F, 6.0F, 17.0F}) {
    if (yard.wrecked() && z > 0 && z < 10) continue;
    const Turn start{21, z - 1.6F, gunmetal};
    yard.detail(
        placed(lathe({start, {24, z - 1.1F, steel}, {24, z + 1.1F, gunmetal}, {21, z + 1.6F, gunmetal}, start}, sides),
               {centre}));
  }
  yard.trim(placed(ring_of(box({0, 21, 0}, {0.8, 1.2, 27}, gunmetal), 16), {centre}));
  yard.detail(box(centre + glm::vec3(17, 17, 0), {2.2, 2.2, 28}, palette.frame));
  yard.mark("target", {centre + up * 15.0F, pointing(down)});
  yard.end_part();
}

void begin_hangar(Yard& yard, const glm::vec3& centre, const Profile& profile, const std::vector<Station>& shell,
                  const std::vector<Inlay>& inlays) {
  const Palette& palette = yard.palette();
  const auto ring = [&](const Profile& shape, const Station& at) {
    return ring_at(shape, {centre.z + at.z, centre.x + at.x, centre.y + at.y, at.width, at.height});
  };
  const auto bore = [&](float z, float margin) {
    return ring(tunnel_profile, {z, 0, 0, tunnel_half_width + margin, tunnel_half_height + margin});
  };
  const float front = shell.front().z;
  const float back = shell.back().z;
  yard.begin_part("hangar", centre);

  std::vector<Points> rings(shell.size());
  std::ranges::transform(shell, rings.begin(), [&](const Station& station) { return ring(profile, station); });
  add_hangar_hulls(yard, placed(body(profile, shell, palette.hull), {centre}), centre);
  rings.insert(rings.end(), {bore(back, 4), bore(back - 4, 1), bore(back - 6, 0), bore(front + 6, 0),
                             bore(front + 4, 1), bore(front, 4), rings.front()});
  const Paint mouth = lit(palette.drive * 4.0F);
  const Paint funnel = lit(palette.drive * 0.7F, Skin::slats);
  const Paint deck{{0.2, 0.21, 0.22}, 0, 0.48, Skin::armour};
  const std::array inside{palette.frame, funnel, mouth, deck, mouth, funnel, palette.frame};
  const Solid tube = loft(rings, Smooth::nowhere, [&](std::size_t index, std::size_t side) {
    if (index + 1 < shell.size()) return palette.hull;
    const bool tunnel = index == shell.size() + 2;
    if (tunnel && side != 3) return side % 4 == 1 ? with_skin(deck, Skin::decks) : with_skin(deck, Skin::slats);
    return inside.at(index + 1 - shell.size());
  });
  Solid outer;
  Solid inner;
  for (const Face& face : tube) (face.paint.colour == palette.hull.colour ? outer : inner).push_back(face);
  append(inner, yard.detailed(outer, inlays));
  yard.add(inner);
  light_tunnel(yard, centre + astern * (front + back) / 2.0F, (back - front) / 2);

  yard.mark("launch", {centre + astern * (front + 30)});
  yard.mark("repair", {centre}, tunnel_half_height);
  yard.mark("door", {centre + astern * front}, tunnel_half_height);
  yard.mark("door", {centre + astern * back, pointing(ahead)}, tunnel_half_height);
  aim_point(yard, centre, starboard);
}

}  // namespace myriad::shipyard
