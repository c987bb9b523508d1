#pragma once

#include "core/airship/battle/drill.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

/// The crew and the fire, over the ship, at `now` ms from the alarm.
void paintDrill(View& view, const Airship& ship, const Drill& drill, double now);

/// On the floor of the tile around `at`. It flickers with `ms`.
void paintFire(View& view, Vec2 at, double ms);
/// One hand, who stands there too. `stride` runs from -1 to 1, and `load` is valid if something is carried.
void paintHand(View& view, Vec2 at, double stride, const QColor& load);

}  // namespace slipway::airship
