#pragma once

#include "core/airship/deck_plan.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

/// Day in the light theme, dusk in the dark one.
void paintSky(View& view);
QColor skyColor();

/// The ship in cutaway.
void paintShip(View& view, const DeckPlan& plan);

}  // namespace slipway::airship
