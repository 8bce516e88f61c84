// Each skin replaces a cell with its detail, at the yard's scale and level.
#pragma once

#include "tools/shipyard/finish/cells.hpp"
#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// Bevelled plates. On a capital ship they lie on thick slabs, among vents, hatches and open bays.
void clad_armour(Solid& out, Cell cell, const Yard& yard);
/// A jumble of boxes and pipes.
void clad_machinery(Solid& out, const Cell& cell, const Yard& yard);
/// Rows of lit windows on walls, and plain plates elsewhere.
void clad_decks(Solid& out, Cell cell, const Yard& yard);
/// Louvres over the face's paint.
void clad_slats(Solid& out, const Face& face, const Yard& yard);
/// The broken decks and girders where a ship has parted.
void clad_torn(Solid& out, const Cell& cell, const Yard& yard);

/// Adds the walls of a block that stands on the face, and returns its top for the caller to finish.
/// `wear` brightens the walls' upper edges.
Face raise(Solid& out, const Face& face, float inset, float height, float wear = 1);

/// Puts a hatch or a row of fasteners somewhere on a plate.
void add_fixture(Solid& out, Cell& cell, float plate);
/// Scatters deckhouses, aerials, tanks, lights and patches over a capital ship's slab.
void furnish(Solid& out, const Cell& slab, const Yard& yard);

}  // namespace myriad::shipyard
