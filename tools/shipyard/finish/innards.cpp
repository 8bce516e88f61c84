// The skins for what lies under the armour.
#include <algorithm>
#include <cmath>

#include "tools/shipyard/finish/skins.hpp"
#include "tools/shipyard/geometry/noise.hpp"
#include "tools/shipyard/geometry/shapes.hpp"

namespace myriad::shipyard {
namespace {

// Lengths are in plate widths.
constexpr float deck_height = 0.46F;
constexpr float window_pitch = 0.24F;
constexpr float window_height = 0.075F;
constexpr float window_share = 0.6F;
constexpr float window_brightness = 2.6F;
/// The glow of a whole wall of windows, as a share of one's.
constexpr float wall_glow = 0.012F;

void add_pipes(Solid& out, Cell& cell, float plate) {
  const Grid grid(cell.face);
  const float radius = plate * cell.random.between(0.03F, 0.07F);
  for (const float share : {0.25F, 0.5F, 0.75F}) {
    const float across = grid.width * share;
    for (const Face& strip : grid.patch(cell.face, 0, grid.length, across - radius, across + radius)) {
      const glm::vec3 middle = centre_of(strip) + normal_of(strip) * radius;
      const glm::vec3 half = grid.along * Grid(strip, grid.along).length * 0.46F;
      append(out, rod(middle - half, middle + half, radius, radius, steel));
    }
  }
}

void add_pilasters(Solid& out, const Face& wall, const Grid& grid, float plate) {
  const int bays = static_cast<int>(grid.length / (plate * 1.7F));
  for (int index = 1; index < bays; ++index) {
    const float along = grid.length * static_cast<float>(index) / static_cast<float>(bays);
    for (const Face& strip : grid.patch(wall, along - plate * 0.16F, along + plate * 0.16F, 0, grid.width)) {
      out.push_back(raise(out, shaded(strip, 1.8F), plate * 0.07F, plate * 0.2F));
    }
  }
}

/// `count` windows in a row. Far away they are one strip, as bright as they were together.
void add_windows(Solid& out, const Face& wall, const Grid& grid, glm::vec2 start, int count, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  const bool merged = yard.level() > 0;
  const float length = plate * window_pitch * (merged ? static_cast<float>(count) : window_share);
  for (int index = 0; index < (merged ? 1 : count); ++index) {
    const float from = start.x + plate * window_pitch * static_cast<float>(index);
    for (const Face& pane : grid.patch(wall, from, from + length, start.y, start.y + plate * window_height)) {
      // They stand far enough off the wall to win the depth test at the range of their level.
      out.push_back(shaded(shifted(pane, 0, plate * (merged ? 0.08F : 0.03F)), merged ? window_share : 1));
    }
  }
}

}  // namespace

void clad_machinery(Solid& out, const Cell& area, const Yard& yard) {
  const float plate = yard.blueprint().plate * (yard.capital() ? 0.95F : 0.3F);
  out.push_back(shaded(area.face, yard.level() == 0 ? 0.45F : 0.7F));
  if (yard.level() > 0) return;
  for (Cell& cell : divided(area, plate)) {
    const float lot = cell.random.unit();
    if (lot < 0.14F) add_pipes(out, cell, plate * 1.5F);
    if (lot < 0.45F) continue;
    const Face block = shaded(shifted(cell.face, plate * cell.random.between(0.04F, 0.2F), 0), lot * lot * 2);
    const float height = plate * cell.random.between(0.08F, 0.4F);
    const Face top = raise(out, block, height * (lot > 0.85F ? 0.15F : 0.35F), height);
    out.push_back(top);
    if (cell.random.chance(0.3F)) {
      const bool lamp = yard.capital() && !yard.wrecked() && cell.random.chance(0.3F);
      const Grid grid(top);
      for (Face patch : grid.patch(top, plate * 0.1F, plate * 0.45F, plate * 0.1F, plate * (lamp ? 0.2F : 0.4F))) {
        if (lamp) patch.paint = lit(yard.palette().drive * 2.0F);
        out.push_back(raise(out, patch, plate * 0.05F, plate * (lamp ? 0.06F : 0.14F)));
      }
    }
  }
}

void clad_decks(Solid& out, Cell cell, const Yard& yard) {
  const glm::vec3 normal = normal_of(cell.face);
  const bool occupied = std::abs(normal.y) < 0.75F && !yard.wrecked();
  const Paint light = lit(yard.palette().window * window_brightness);
  if (occupied && yard.level() > 1) cell.face.paint.glow = light.glow * wall_glow;
  out.push_back(cell.face);
  if (!occupied || yard.level() > 1) return;

  const float plate = yard.blueprint().plate;
  const Grid grid(cell.face, glm::cross(up, normal));
  if (yard.level() == 0) add_pilasters(out, cell.face, grid, plate);
  const int rows = std::max(1, static_cast<int>(grid.width / (plate * deck_height)));
  const int columns = static_cast<int>(grid.length / (plate * window_pitch));
  for (int row = 0; row < rows; ++row) {
    const float across = grid.width * (static_cast<float>(row) + 0.4F) / static_cast<float>(rows);
    for (int column = 1; column < columns;) {
      const int count = std::min(columns - column, 3 + static_cast<int>(cell.random.below(10)));
      const Face wall = shaded({cell.face.corners, light}, cell.random.between(0.12F, 1));
      if (cell.random.chance(0.48F)) {
        add_windows(out, wall, grid, {plate * window_pitch * static_cast<float>(column), across}, count, yard);
      }
      column += count + 1;
    }
  }
}

void clad_slats(Solid& out, const Face& face, const Yard& yard) {
  const float pitch = yard.blueprint().plate * (yard.capital() ? 0.4F : 0.13F) * (yard.wrecked() ? 2.0F : 1.0F);
  const bool open = yard.level() == 0 || (yard.level() == 1 && yard.capital() && (yard.wrecked() || glows(face.paint)));
  out.push_back(open ? face : shaded(face, 0.35F));
  if (!open) return;
  const Grid grid(face);
  const int count = std::max(2, static_cast<int>(grid.length / pitch));
  const float step = grid.length / static_cast<float>(count);
  for (int index = 0; index < count; ++index) {
    const float from = step * (static_cast<float>(index) + 0.25F);
    for (const Face& strip : grid.patch(face, from, from + step / 2, 0, grid.width)) {
      const Face slat = flat_face(points_of({strip}), gunmetal, 1.6F);
      out.push_back(yard.level() == 0 ? raise(out, slat, pitch * 0.13F, pitch * 0.35F)
                                      : shifted(slat, 0, pitch * 0.35F));
    }
  }
}

void clad_torn(Solid& out, const Cell& area, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  for (Cell& cell : divided(area, plate * static_cast<float>(yard.by_level(1, 1, 5)))) {
    for (Corner& corner : cell.face.corners) {
      const float heat = glm::smoothstep(-0.25F, 0.6F, noise(corner.position / (plate * 2.2F), 2));
      corner.light = ember * (0.004F + 2.4F * heat * heat * heat);
    }
    if (yard.level() > 1 || cell.random.chance(0.2F)) {
      out.push_back(cell.face);
      continue;
    }
    const float height = plate * cell.random.between(0.3F, 1.1F);
    Face top = shifted(cell.face, plate * 0.07F, height * height / plate);
    for (Corner& corner : top.corners) {
      corner.light = glm::vec3(0);
      corner.position += corner.normal * plate * cell.random.between(-0.08F, 0.25F);
    }
    append(out, walls(cell.face, top, top.paint));
    out.push_back(flat_face(points_of({top}), top.paint));
    if (cell.random.chance(0.22F)) {
      const glm::vec3 bend = cell.random.in_ball() * 0.45F;
      const glm::vec3 reach = (normal_of(cell.face) + bend) * plate * cell.random.between(0.6F, 1.5F);
      append(out, rod(centre_of(cell.face), centre_of(top) + reach, plate * 0.09F, plate * 0.05F, gunmetal, 3));
    }
  }
}

}  // namespace myriad::shipyard
