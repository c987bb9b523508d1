#pragma once

#include <functional>

#include "core/planet/model/selection.h"

namespace slipway::planet {

/// Fills the selection's caves, and cuts them again where `affine` takes them. The points on their walls go
/// along, under their names. `moveRest` gets the rest of the selection in between. Returns the selection as
/// it is afterwards.
Selection moveCaves(Planet& planet, const Selection& selection, const Affine& affine,
                    const std::function<void(const Selection&)>& moveRest);

/// The points on their walls go, and what stood there stays in space.
void fillCaves(Planet& planet, const std::vector<Polygon>& caves);

}  // namespace slipway::planet
