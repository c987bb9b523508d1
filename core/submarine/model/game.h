#pragma once

#include "core/model/property_table.h"

namespace slipway::submarine {

/// Where the rules draw their lines. A boat may set some, and the game sets all.
struct RuleLimits {
    std::optional<double> hoverTrim;
    std::optional<double> capsizeTrim;
    std::optional<double> holeTiles;
};

/// The game's numbers and names, which the built-in catalog gives.
struct Game {
    std::string standInMaterial;             ///< For one that is not known.
    std::vector<std::string> requiredRoles;  ///< Some part of every boat must have each.
    // Where a part that belongs in the sea is mounted, unless its type says.
    std::vector<std::string> sternRoles;
    std::vector<std::string> topRoles;
    double walkMs = 0;  ///< To cross a tile of floor.
    RuleLimits limits;
};

const PropertyTable<RuleLimits>& limitsTable();
PropertyTable<Game> gameTable();

}  // namespace slipway::submarine
