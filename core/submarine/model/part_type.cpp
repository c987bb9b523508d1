#include "core/submarine/model/part_type.h"

#include "core/grid/grid_format.h"
#include "core/project/catalog.h"

namespace slipway::submarine {

const PropertyTable<PartType>& partTypeTable() {
    using enum Property::Type;
    using enum Property::Presence;
    static const auto table =
        sizeRows<PartType>()
            .include(PropertyTable<PartType>{
                {{.key = "mass",
                  .range = json::notNegative,
                  .label = "Mass",
                  .unit = kilograms,
                  .help = "With no water in it."},
                 &PartType::mass},
                {{.key = "cost", .presence = Later, .range = json::notNegative, .label = "Cost"},
                 &PartType::cost},
                {{.key = "place",
                  .type = Choice,
                  .choices = {"any", "dry", "wet", "wall"},
                  .label = "Place",
                  .help = "Whether it belongs in a dry room, in the sea, in either, or as a door in a wall."},
                 &PartType::surroundings},
                {{.key = "mount",
                  .type = Choice,
                  .presence = Later,
                  .choices = mountNames,
                  .label = "Mounted on",
                  .help = "The side of a dry room that it must stand on, outside. Without it, what its role "
                          "asks.",
                  .placeholder = "(by its role)"},
                 &PartType::ownMount},
                {{.key = "capacity",
                  .range = json::notNegative,
                  .label = "Holds",
                  .unit = kilograms,
                  .help = "The ballast water that it can take in."},
                 &PartType::capacity},
                {{.key = "flow",
                  .presence = Later,
                  .range = {0, 1e4},
                  .label = "Pumps",
                  .unit = "m³/s",
                  .help = "The water that it pumps out of its room."},
                 &PartType::flow},
                {{.key = "moveMs",
                  .presence = Later,
                  .range = {1, 1e6},
                  .label = "Time to pass",
                  .unit = milliseconds,
                  .help = "Crew climb a part that has this, at so long a tile. For a door, the time to get "
                          "through while it is shut.",
                  .placeholder = "none"},
                 &PartType::moveMs},
                {{.key = "roomName",
                  .type = Text,
                  .presence = Later,
                  .label = "Names its room",
                  .help = "What a room with this part is called, unless it has a name plate."},
                 &PartType::roomName},
                {{.key = "role",
                  .type = Text,
                  .label = "Role",
                  .help = "The job that it does, such as helm, engine, battery, propeller or hatch. Without "
                          "it, its name."},
                 &PartType::role},
            })
            .include(paletteRows<PartType>());
    return table;
}

}  // namespace slipway::submarine
