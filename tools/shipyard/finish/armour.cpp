#include <algorithm>
#include <array>

#include "tools/shipyard/finish/skins.hpp"
#include "tools/shipyard/geometry/noise.hpp"

namespace myriad::shipyard {
namespace {

// Lengths are in plate widths.
constexpr float joint_width = 0.026F;
constexpr float joint_shade = 0.28F;
/// Neighbours overlap below the surface by this share of their bevels, so that no crack shows between them.
constexpr float overlap = 0.2F;
/// A level without joints is darkened by what they would have taken.
constexpr float jointless_shade = 0.9F;

/// No two plates are quite the same shade, a few are replacements, and grime gathers towards each one's rear edge.
void age(Cell& cell, float plate) {
  const float patchiness = noise(centre_of(cell.face) / (plate * 6));
  const float batch = cell.random.chance(0.1F + 0.2F * patchiness) ? 0.5F : 1;
  const float shade = batch * cell.random.between(0.74F, 1.1F);
  const float grime = cell.random.between(0.05F, 0.3F);
  const auto [front, rear] = std::ranges::minmax(points_of({cell.face}), {}, [](const glm::vec3& at) { return at.z; });
  for (Corner& corner : cell.face.corners) {
    corner.shade *= shade * (1 - grime * (corner.position.z - front.z) / std::max(rear.z - front.z, plate));
  }
}

void add_plates(Solid& out, const Cell& area, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  for (Cell& cell : divided(area, plate, yard.palette().sweep)) {
    age(cell, plate);
    const float height = plate * (cell.random.chance(0.2F) ? 0.04F : 0.016F);
    cell.face = raise(out, cell.face, plate * joint_width, height, yard.palette().wear);
    out.push_back(cell.face);
    if (cell.random.chance(0.4F)) add_fixture(out, cell, plate);
  }
}

/// A slab that has been blown off, leaving burning structure.
void add_breach(Solid& out, Cell& cell, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  Face floor = shaded(shifted(cell.face, plate * 0.1F, -plate * 0.3F), 0.1F);
  append(out, walls(shaded(cell.face, 0.3F), floor, cell.face.paint));
  for (Corner& corner : floor.corners) corner.light = ember * (cell.random.chance(0.25F) ? 0.5F : 0);
  floor.paint = soot;
  clad_slats(out, floor, yard);
}

void add_bay(Solid& out, Cell& cell, const Paint& paint, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  if (yard.level() > 0) {
    const Face opening = shifted(cell.face, plate * 0.2F, 0);
    append(out, walls(cell.face, opening, cell.face.paint));
    return out.push_back({opening.corners, gunmetal});
  }
  const Face rim = raise(out, cell.face, plate * 0.08F, plate * 0.08F);
  const Face lip = shifted(rim, plate * 0.1F, 0);
  cell.face = shifted(lip, plate * 0.04F, -plate * 0.2F);
  append(out, walls(rim, lip, rim.paint));
  append(out, walls(lip, shaded(cell.face, 0.3F), rim.paint));
  cell.face.paint = paint;
  if (paint.skin == Skin::slats) {
    clad_slats(out, cell.face, yard);
  } else {
    clad_machinery(out, cell, yard);
  }
}

void add_slab(Solid& out, Cell& cell, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  const Grid grid(cell.face);
  const bool roomy = grid.width > plate * 1.2F;
  const float damage = noise(centre_of(cell.face) / (plate * 9)) + cell.random.between(-0.15F, 0.15F);
  const float lot = cell.random.unit();
  const float height = std::array{0.03F, 0.03F, 0.09F, 0.17F}[cell.random.below(4)];
  if (roomy && yard.wrecked() && damage > 0.3F) return add_breach(out, cell, yard);
  if (roomy && grid.width < plate * 2.6F && lot < 0.11F && !yard.wrecked()) {
    return add_bay(out, cell, lot < 0.04F ? vent : machinery, yard);
  }
  age(cell, plate);
  const bool raised = yard.level() == 0 ? grid.width > plate * 0.5F : yard.wrecked() && roomy && height > 0.05F;
  cell.face = raised ? raise(out, cell.face, plate * (0.03F + height / 3), plate * height)
                     : shaded(shifted(cell.face, -plate * joint_width * overlap, 0), jointless_shade);
  out.push_back(cell.face);
  if (yard.level() == 0 && roomy) furnish(out, cell, yard);
}

}  // namespace

Face raise(Solid& out, const Face& face, float inset, float height, float wear) {
  const Face top = shifted(face, inset, height);
  const Face foot = shaded(shifted(face, -inset * overlap, -height * overlap), joint_shade);
  Solid sides = walls(foot, shaded(top, wear), face.paint);
  if (height < 3 * inset) {
    // A bevel that shares the top's corners looks rounded, and costs under half the vertices of flat walls.
    const std::size_t count = sides.size();
    const auto outward = [&, flat = sides](std::size_t corner) {
      return direction_or(normal_of(flat[corner % count]) + normal_of(flat[(corner + count - 1) % count]), up);
    };
    for (std::size_t side = 0; side < count; ++side) {
      const std::array normals{outward(side), outward(side + 1), top.corners[(side + 1) % count].normal,
                               top.corners[side].normal};
      for (std::size_t corner = 0; corner < normals.size(); ++corner)
        sides[side].corners[corner].normal = normals[corner];
    }
  }
  append(out, sides);
  return top;
}

void clad_armour(Solid& out, Cell cell, const Yard& yard) {
  if (yard.level() > (yard.capital() ? 1 : 0)) {
    out.push_back(shaded(cell.face, jointless_shade * jointless_shade));
  } else if (yard.capital()) {
    add_slab(out, cell, yard);
  } else {
    add_plates(out, cell, yard);
  }
}

}  // namespace myriad::shipyard
