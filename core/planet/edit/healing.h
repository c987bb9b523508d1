#pragma once

#include "core/planet/model/level.h"

namespace slipway::planet {

/// Joins the pieces of one rock, in and around `area`, wherever no cave needs the seam between them. Pieces
/// are of one rock if they have its name but for a number, and agree on the user's keys. The vertices that
/// only those seams needed go too, and with `dropsStraightCorners` so do all in the area that make no corner.
void healSeams(Planet& planet, const Box& area, bool dropsStraightCorners = false);

/// Gives new seams to each rock in `area` whose seams have come to cross its caves. The rock is what its
/// surface encloses.
void redoCrossedSeams(Planet& planet, const Box& area);

}  // namespace slipway::planet
