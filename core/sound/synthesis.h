#pragma once

#include <vector>

#include "core/sound/cue.h"

namespace slipway::sound {

/// Of one channel, in a second.
inline constexpr int sampleRate = 44'100;

/// The same every time, and from -1 to 1. The end of a held effect leads into its start.
std::vector<float> synthesize(Effect effect);

}  // namespace slipway::sound
