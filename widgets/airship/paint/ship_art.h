#pragma once

#include "core/airship/analysis/deck_plan.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

/// Day in the light theme, dusk in the dark one.
void paintSky(View& view);
QColor skyColor();

/// A color over the whole ship, such as an overlay's.
struct ShipTint {
    /// It comes between the rooms' walls and what stands in them, so that a strong color does not hide the
    /// drawings.
    std::function<void()> paint = [] {};
    /// A picture of the user's fills its tiles and would hide the tint, which then goes over it, and lets it
    /// show through.
    bool isOverPictures = false;
};

bool hasPictures(const Airship& ship, Art& art);

/// The ship in cutaway.
void paintShip(View& view, const DeckPlan& plan, const ShipTint& tint = {});

}  // namespace slipway::airship
