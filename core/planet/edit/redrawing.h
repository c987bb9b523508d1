#pragma once

#include <string>
#include <vector>

#include "core/planet/model/level.h"

namespace slipway::planet {

/// One simple, counterclockwise piece of a shape in a picture.
struct DrawnRock {
    std::string shape;
    Polygon corners;
};

/// Puts the rocks in place of all the components that came from a picture before. One of the same shape keeps
/// its id, its door and its keys. Points stay on their edges where those have only moved, and else go to the
/// nearest ground. Where none is near, their entities stay in space. Returns a sentence for each sort of
/// thing that did not stay as it was.
std::vector<std::string> redraw(Planet& planet, const std::vector<DrawnRock>& rocks);

}  // namespace slipway::planet
