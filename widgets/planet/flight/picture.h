#pragma once

#include "core/planet/flight/flight.h"
#include "widgets/editor/editor.h"

namespace slipway::planet {

/// One moment of a flight, sky and all.
void paintFlight(View& view, const Course& course, const FlightState& state);

/// The gauges, the keys, and how the flight ended. `prompt` says what can be done next, and may be empty.
void paintInstruments(View& view, const Course& course, const FlightState& state, const QString& prompt);

/// The trail and the end of whichever flight `flight` gives, which may be null.
Overlay lastFlightOverlay(const std::function<const Flight*()>& flight);

/// "12.5 s"
QString spellTime(int frame);

QColor colorOf(Outcome outcome);

}  // namespace slipway::planet
