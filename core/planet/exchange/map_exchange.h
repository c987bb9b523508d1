#pragma once

#include "core/exchange/exchange.h"

namespace slipway::planet {

// Properties. On an object, the first holds what a planet's file has under the same key.
inline const std::string ownKey = "slipway";
inline const std::string originKey =
    "slipwayOrigin";  ///< Of a map: the planet's point at its top left corner.
// The user's keys on what has no object of its own.
inline const std::string cornersKey = "slipwayCorners";  ///< Of a polygon: a list, with those of each vertex.
inline const std::string placeKey =
    "slipwayPlace";  ///< Of a point: those of the entity's attachment point, or of its position.

void fillFromMap(Document& design, Importer& importer);
void drainToMap(Document& design, Map& map);

}  // namespace slipway::planet
