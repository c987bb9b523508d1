#pragma once

#include "core/airship/battle/drill.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

/// The crew and the fire, over the ship, at `now` ms from the alarm.
void paintDrill(View& view, const Airship& ship, const Drill& drill, double now);

/// It flickers with `ms`.
void paintFire(View& view, Tile tile, double ms);

}  // namespace slipway::airship
