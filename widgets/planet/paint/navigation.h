#pragma once

#include <QString>

#include "core/planet/autopilot/guide.h"
#include "widgets/paint/view.h"

namespace slipway::planet {

/// What a pilot is to do next, and how to get there.
struct WayAhead {
    /// Without a guide it is a straight line, to the nearest orb or to the sky.
    WayAhead(const Course& course, const FlightState& state, const Guide* guide);

    QString goal;
    std::vector<std::vector<Vec2>> paths;  ///< To that, and from there to each later stop.
    std::optional<Vec2> mark;              ///< Of the switch or the orb.
};

/// An arrowhead beside the ship.
void paintPointer(View& view, const Course& course, const FlightState& state, const WayAhead& way);

/// The whole planet, in the bottom right corner.
void paintSmallMap(View& view, const Course& course, const FlightState& state, const WayAhead& way);

}  // namespace slipway::planet
