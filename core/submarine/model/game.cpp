#include "core/submarine/model/game.h"

namespace slipway::submarine {

const PropertyTable<RuleLimits>& limitsTable() {
    static const PropertyTable<RuleLimits> table{
        {{.key = "hoverTrim",
          .range = {0, 180},
          .label = "Level within",
          .unit = "°",
          .help = "A boat that tilts more when it hovers raises an alert."},
         &RuleLimits::hoverTrim},
        {{.key = "capsizeTrim",
          .range = {0, 180},
          .label = "Capsizes past",
          .unit = "°",
          .help = "A boat that tilts more, whole or with a room flooded, has capsized."},
         &RuleLimits::capsizeTrim},
        {{.key = "holeTiles",
          .range = {0, 8},
          .label = "Widest hole",
          .unit = "tiles",
          .help = "A wider opening counts as intended."},
         &RuleLimits::holeTiles},
    };
    return table;
}

PropertyTable<Game> gameTable() {
    using enum Property::Type;
    using enum Property::Shape;
    return PropertyTable<Game>{
        {{.key = "standInMaterial", .type = Text, .presence = Property::Presence::Required},
         &Game::standInMaterial},
        {{.key = "requiredRoles", .type = Text, .shape = List}, &Game::requiredRoles},
        {{.key = "sternRoles", .type = Text, .shape = List}, &Game::sternRoles},
        {{.key = "topRoles", .type = Text, .shape = List}, &Game::topRoles},
        {{.key = "walkMs", .presence = Property::Presence::Required, .range = json::positive}, &Game::walkMs},
    }
        .include(limitsTable(), &Game::limits);
}

}  // namespace slipway::submarine
