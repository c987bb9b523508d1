#pragma once

#include "core/submarine/dive/flood.h"
#include "widgets/submarine/paint/cutaway.h"

namespace slipway::submarine {

/// One moment of a flood of that boat, sea and all.
void paintFlood(View& view, const Cutaway& boat, const Flood& flood, const Flood::Moment& now);

}  // namespace slipway::submarine
