#pragma once

#include "core/airship/analysis/deck_plan.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

/// Day in the light theme, dusk in the dark one.
void paintSky(View& view);
QColor skyColor();

/// The ship in cutaway. `paintTint` comes between the rooms' walls and what stands in them, so that a strong
/// color does not hide the drawings.
void paintShip(
    View& view, const DeckPlan& plan, const std::function<void()>& paintTint = [] {});

}  // namespace slipway::airship
