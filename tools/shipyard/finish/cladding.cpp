#include "tools/shipyard/finish/cladding.hpp"

#include <algorithm>

#include "tools/shipyard/finish/skins.hpp"

namespace myriad::shipyard {
namespace {

/// In plate widths.
constexpr float slab_width = 2.6F;

bool buried(const Face& face, const Tracer& solids, float plate) {
  // Lofted faces are not quite flat, so look from well above the surface.
  const Face lifted = shifted(face, plate * 0.01F, plate * 0.06F);
  const glm::vec3 centre = centre_of(lifted);
  if (!solids.contains(centre)) return false;
  glm::vec3 previous = lifted.corners.back().position;
  for (const Corner& corner : lifted.corners) {
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
      const glm::vec3 on_edge = glm::mix(corner.position, previous, share);
      if (!solids.contains(on_edge) || !solids.contains((on_edge + centre) / 2.0F)) return false;
    }
    previous = corner.position;
  }
  return true;
}

void clad_cell(Solid& out, const Cell& cell, const Yard& yard) {
  switch (cell.face.paint.skin) {
    case Skin::bare:
      return out.push_back(cell.face);
    case Skin::armour:
      return clad_armour(out, cell, yard);
    case Skin::machinery:
      return clad_machinery(out, cell, yard);
    case Skin::decks:
      return clad_decks(out, cell, yard);
    case Skin::slats:
      return clad_slats(out, cell.face, yard);
    case Skin::torn:
      return clad_torn(out, cell, yard);
  }
}

}  // namespace

Solid clad(const Solid& faces, const Tracer& solids, const Yard& yard) {
  const float plate = yard.blueprint().plate;
  Solid out;
  for (const Face& face : faces) {
    const Skin skin = face.paint.skin;
    const bool in_slabs =
        yard.capital() && (skin == Skin::armour ? yard.level() <= 1 : skin == Skin::machinery && yard.level() == 0);
    const Cell whole = cell_of(face);
    const float sweep = skin == Skin::armour ? yard.palette().sweep : 0;
    for (const Cell& cell : in_slabs ? divided(whole, plate * slab_width, sweep) : std::vector{whole}) {
      if (!buried(cell.face, solids, plate)) clad_cell(out, cell, yard);
    }
  }
  return out;
}

void apply_decals(Solid& solid, const Yard& yard) {
  const auto armour =
      std::ranges::stable_partition(solid, [](const Face& face) { return face.paint.skin != Skin::armour; });
  const Solid painted = inlaid({armour.begin(), armour.end()}, yard.decals());
  solid.erase(armour.begin(), armour.end());
  append(solid, painted);
}

}  // namespace myriad::shipyard
