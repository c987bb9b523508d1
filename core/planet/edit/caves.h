#pragma once

#include "core/planet/model/selection.h"

namespace slipway::planet {

/// Fills the selection's caves, and cuts them again where `affine` takes them, with the rest of the
/// selection. The points on their walls go along, under their names. Returns the selection as it is
/// afterwards.
Selection moveCaves(Planet& planet, const Selection& selection, const Affine& affine);

/// The same selection, with the work done that all moves of its caves have in common.
Selection withCavesLifted(const Planet& planet, Selection selection);

/// The points on their walls go, and what stood there stays in space.
void fillCaves(Planet& planet, const std::vector<Polygon>& caves);

}  // namespace slipway::planet
