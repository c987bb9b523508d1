#pragma once

#include <string>

#include "core/submarine/strength/strength.h"

namespace slipway::submarine {

/// How it fails a hull's crush depth.
struct WeakSpot {
    std::string words;  ///< "the 20 m roof bends"
    Segment place;
};

WeakSpot weakSpotOf(const Hull& hull, const Flooding& flooding, const Collapse& collapse);

}  // namespace slipway::submarine
