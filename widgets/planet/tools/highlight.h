#pragma once

#include "core/planet/edit/snapping.h"
#include "core/planet/model/selection.h"
#include "widgets/paint/view.h"

/// What the tools draw on top of a planet.
namespace slipway::planet {

/// A square for each vertex, and a diamond for each point.
void paintNodes(View& view, const Level& level);

void paintHighlight(View& view, const Level& level, const Selection& selection, const QColor& color);

/// A cross, with a ring if a vertex or an edge has caught it.
void paintSnap(View& view, const Snap& snap);

}  // namespace slipway::planet
