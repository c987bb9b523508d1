#pragma once

#include "core/planet/model/selection.h"

namespace slipway::planet {

// Edits to the surface of a selection: of its components, its caves, its edges and the edges between its
// vertices. Vertices and edges keep their names, and each point stays on its edge, or on the part of it that
// it stood on. The straight sides and bottom that end the world stay, unless their nodes are selected.

enum class Shaping {
    Smooth,    ///< Rounds corners, over about the amount to either side.
    Roughen,   ///< Adds bumps of up to the amount.
    Simplify,  ///< Drops corners that are less than the amount out of line.
    Offset,    ///< Grows rock by the amount, or a cave that is selected.
};

struct Shaped {
    Selection selection;
    std::size_t heldBack = 0;  ///< Corners that went less far, since the outline would have crossed itself.
    bool isTooFine = false;    ///< Nothing was done, as it would take more vertices than a planet can have.
};

Shaped shape(Planet& planet, const Selection& selection, Shaping shaping, double amount);

}  // namespace slipway::planet
