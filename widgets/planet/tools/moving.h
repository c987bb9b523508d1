#pragma once

#include "core/planet/edit/placing.h"
#include "widgets/planet/tools/edit_drag.h"

namespace slipway::planet {

/// Moves the selection, which was taken hold of at `grip`. One entity or one point slides along the ground,
/// and one vertex is welded to another that it is dropped on.
Gesture moveSelection(const PlanetEditor& editor, Vec2 grip);

/// Inserts a vertex at `spot`, and moves it.
Gesture pullVertex(PlanetEditor& editor, const EdgeSpot& spot);
void insertVertex(PlanetEditor& editor, const EdgeSpot& spot);

/// Where the mouse puts an entity: on an edge that is near, or on the nearest with Shift, and else in space.
Location locationUnder(const Level& level, const Snapping& snapping, const Pointer& pointer, Role role);

}  // namespace slipway::planet
