#pragma once

#include "core/json/draft.h"
#include "core/submarine/dive/dive.h"
#include "core/submarine/dive/flood.h"

namespace slipway::submarine {

// The results of the commands `dive` and `flood`.
json::Draft summaryOf(const Dive& dive, const Hull& hull);
json::Draft summaryOf(const Flood& flood, const Hull& hull);

}  // namespace slipway::submarine
