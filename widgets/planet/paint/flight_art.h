#pragma once

#include "core/planet/flight/flight.h"
#include "widgets/paint/view.h"

namespace slipway::planet {

/// One moment of a flight, sky and all.
void paintFlight(View& view, Flight& flight, const FlightState& state);

/// The gauges, the keys, and how the flight ended. `prompt` says what can be done next, and may be empty.
void paintInstruments(View& view, const Course& course, const FlightState& state, const QString& goal,
                      const QString& prompt);

/// The last lines that scripts have printed by that frame.
void paintPrinted(View& view, const Flight& flight, int frame);

QColor colorOf(Outcome outcome);

}  // namespace slipway::planet
