#include "core/project/artwork.h"

#include "core/base/text.h"
#include "core/project/paths.h"

namespace slipway {

void Artwork::moveTo(const std::filesystem::path& place) {
    // Anything else may be a value of the user's own, from before the key named files.
    if (hasEnding(name, ".png") || hasEnding(name, ".svg")) name = movedPath(name, folder, place);
    folder = place;
}

PropertyTable<Artwork> artworkTable(Property::Presence presence) {
    const auto objection = [](const Value& region) {
        const Value::List& numbers = region.list();
        return numbers.size() == 4 && numbers[2].number() > 0 && numbers[3].number() > 0
                   ? ""
                   : "A region is x, y, width and height, and at least a pixel.";
    };
    return {{{.key = "art",
              .type = Property::Type::Text,
              .presence = presence,
              .label = "Picture",
              .help = "A PNG or SVG file, by its path from this one. A name with no dot or slash is a "
                      "built-in drawing.",
              .section = "Look"},
             &Artwork::name},
            {{.key = "artRegion",
              .type = Property::Type::Integer,
              .shape = Property::Shape::List,
              .presence = Property::Presence::Later,
              .range = {0, 1e6},
              .label = "Region",
              .help = "The part of a sheet to show: x, y, width and height, in its pixels.",
              .placeholder = "all",
              .section = "Look",
              .objection = objection},
             &Artwork::region}};
}

Property artSizeProperty(std::string help) {
    return {.key = "artSize",
            .shape = Property::Shape::Pair,
            .presence = Property::Presence::Later,
            .range = {0.01, 1e4},
            .label = "Picture size",
            .unit = "u",
            .help = std::move(help),
            .placeholder = "automatic",
            .section = "Look"};
}

}  // namespace slipway
