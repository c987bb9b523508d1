#pragma once

#include <span>
#include <vector>

#include "core/geometry/polygon.h"

namespace slipway {

/// The outlines of pixels, to be filled by the even-odd rule. `runs` are their rows, as boxes one unit high.
/// Stairs become slopes, within about a pixel, and the corners between longer sides stay sharp.
std::vector<Polygon> traced(std::span<const Box> runs);

}  // namespace slipway
