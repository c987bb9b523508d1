#pragma once

#include "core/model/alert.h"
#include "core/planet/flight/flight.h"

namespace slipway::planet {

extern const Rule entityScriptRule;

/// For a flight in which a script has failed.
Alerts checkFailure(const Flight& flight);

}  // namespace slipway::planet
