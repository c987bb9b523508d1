#pragma once

#include "core/submarine/dive/dive.h"
#include "widgets/submarine/paint/cutaway.h"

namespace slipway::submarine {

/// The overlays that a dive can show.
struct DiveLayers {
    bool pressure;
    bool stress;
};

/// One moment of a dive of that boat, sea and all.
void paintDive(View& view, const Cutaway& boat, const Dive& dive, const Dive::Moment& now, DiveLayers layers);

}  // namespace slipway::submarine
