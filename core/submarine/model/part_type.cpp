#include "core/submarine/model/part_type.h"

#include "core/grid/grid_format.h"
#include "core/project/catalog.h"

namespace slipway::submarine {

const PropertyTable<PartType>& partTypeTable() {
    using enum Property::Type;
    static const auto table =
        sizeRows<PartType>()
            .include(PropertyTable<PartType>{
                {{.key = "mass",
                  .range = json::notNegative,
                  .label = "Mass",
                  .unit = kilograms,
                  .help = "With no water in it."},
                 &PartType::mass},
                {{.key = "place",
                  .type = Choice,
                  .choices = {"any", "dry", "wet"},
                  .label = "Place",
                  .help = "Whether it belongs in a dry room, in the sea, or in either."},
                 &PartType::surroundings},
                {{.key = "mount",
                  .type = Choice,
                  .presence = Property::Presence::Later,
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
