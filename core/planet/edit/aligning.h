#pragma once

#include "core/planet/model/selection.h"

namespace slipway::planet {

// These move each group, rock, cave, entity and vertex of a selection by itself, along one axis. An entity
// that stands on the ground slides along that. They return the selection as it is afterwards.

/// `side` is 0 for their low ends, 0.5 for their middles and 1 for their high ends.
Selection align(Planet& planet, const Selection& selection, double Vec2::*axis, double side);
/// Spaces their middles evenly between the outermost.
Selection distribute(Planet& planet, const Selection& selection, double Vec2::*axis);

}  // namespace slipway::planet
