// The small things that stand on armour and give it a scale. Lengths are in plate widths.
#include "tools/shipyard/finish/skins.hpp"
#include "tools/shipyard/geometry/noise.hpp"

namespace myriad::shipyard {
namespace {

/// A place on the hull, with +Y out of it and Z along the plate.
Pose site_on(const Face& face) {
  const glm::vec3 normal = normal_of(face);
  const glm::vec3 along = Grid(face).along;
  return {centre_of(face), glm::quat_cast(glm::mat3(glm::cross(normal, along), normal, along))};
}

Solid deckhouse(const Palette& palette) {
  Solid solid = tower(square, {0, 0, 0}, {0.5, 0.2, 0.9}, 0.8F, 0.05F, with_skin(palette.frame, Skin::bare));
  append(solid, box({0, 0.11, 0.02}, {0.235, 0.014, 0.26}, lit(palette.window * 1.8F)));
  append(solid, tower(square, {0, 0.19, 0.12}, {0.3, 0.1, 0.4}, 0.7F, 0, with_skin(palette.hull, Skin::bare)));
  return solid;
}

Solid aerials(Random& random) {
  Solid solid = tower(square, {0, 0, 0}, {0.24, 0.1, 0.6}, 0.8F, 0, gunmetal);
  for (const float z : {-0.16F, 0.0F, 0.16F}) {
    append(solid, rod({0, 0, z}, {0, random.between(0.4F, 1.1F), z}, 0.022F, 0, steel, 3));
  }
  return solid;
}

Solid tanks() {
  Solid solid = box({0, 0.06, 0}, {0.27, 0.09, 0.08}, gunmetal);
  for (const float x : {-0.12F, 0.12F}) append(solid, rod({x, 0.05, -0.42}, {x, 0.05, 0.42}, 0.1F, 0.1F, steel, 6));
  return solid;
}

Solid light_strip(const Palette& palette) {
  Solid solid{flat_face({{-0.07, 0.02, -0.6}, {-0.07, 0.02, 0.6}, {0.07, 0.02, 0.6}, {0.07, 0.02, -0.6}}, gunmetal)};
  for (const float z : {-0.5F, -0.1F, 0.3F}) {
    solid.push_back(flat_face({{-0.02, 0.04, z}, {-0.02, 0.04, z + 0.2}, {0.02, 0.04, z + 0.2}, {0.02, 0.04, z}},
                              lit(palette.drive * 2.5F)));
  }
  return solid;
}

Solid any_furniture(Random& random, const Palette& palette) {
  const float lot = random.unit();
  if (lot < 0.27F) return deckhouse(palette);
  if (lot < 0.42F) return aerials(random);
  return lot < 0.6F ? tanks() : light_strip(palette);
}

}  // namespace

void add_fixture(Solid& out, Cell& cell, float plate) {
  const Face face = shifted(cell.face, plate * 0.09F, 0);
  const Grid grid(face);
  if (grid.width < plate * 0.25F) return;
  const float length = plate * cell.random.between(0.2F, 0.55F);
  const float width = plate * cell.random.between(0.1F, 0.26F);
  const float along = cell.random.chance(0.5F) ? 0 : grid.length - length;
  const float across = cell.random.chance(0.5F) ? 0 : grid.width - width;
  const int count = cell.random.chance(0.35F) ? 3 : 1;
  const float shade = count > 1 ? 0.12F : cell.random.between(0.35F, 0.9F);
  const float pitch = length / static_cast<float>(count);
  for (int index = 0; index < count; ++index) {
    const float from = along + pitch * static_cast<float>(index);
    for (const Face& patch : grid.patch(face, from, from + pitch * 0.7F, across, across + width)) {
      out.push_back(raise(out, shaded(patch, shade), plate * 0.014F, plate * (count > 1 ? 0.028F : 0.04F)));
    }
  }
}

void furnish(Solid& out, const Cell& slab, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  // Things gather in busy districts, and leave calm armour between them.
  const float busy = glm::smoothstep(-0.15F, 0.4F, noise(centre_of(slab.face) / (plate * 8)));
  for (Cell& cell : divided(slab, plate * 1.1F, yard.palette().sweep)) {
    const float lot = cell.random.unit();
    const bool broad = glm::length(area_of(cell.face)) > 1.3F * plate * plate;
    if (broad && lot < 0.08F + 0.24F * busy) {
      append(out, placed(any_furniture(cell.random, yard.palette()), site_on(cell.face), plate));
    } else if (lot > 0.84F) {
      const Face doubler = shaded(shifted(cell.face, plate * 0.1F, 0), cell.random.between(0.6F, 1.15F));
      out.push_back(raise(out, doubler, plate * 0.035F, plate * 0.06F));
    } else if (lot > 0.66F) {
      add_fixture(out, cell, plate);
    }
  }
}

}  // namespace myriad::shipyard
