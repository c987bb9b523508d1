#include "core/submarine/rules/facts.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/grid/naming.h"

namespace slipway::submarine {

Alert Facts::aboutWalls(const std::vector<Tile>& tiles, std::string message) const {
    SLIPWAY_EXPECT(!tiles.empty());
    job.throwIfCancelled();
    return {.message = std::move(message),
            .element = elementAt(tiles.front()),
            .path = {"rows", static_cast<std::size_t>(tiles.front().y)},
            .evidence = {Mark::box(boat.boundsOf({.tiles = tiles}).box())}};
}

Alert Facts::aboutBoat(std::string message, json::Path path) const {
    Alert alert{.message = std::move(message), .path = std::move(path)};
    if (!hull.nodes.empty()) alert.evidence = {Mark::box(boundsOf(hull.places()).grown(0.5))};
    return alert;
}

Alert Facts::aboutRoom(std::size_t room, const std::string& predicate) const {
    const Room& shape = hull.rooms()[room];
    return {.message = quote(hull.roomNames[room]) + ' ' + predicate,
            .element = hull.roomNames[room],
            .path = {"rows", static_cast<std::size_t>(shape.middle.y)},
            .evidence = {Mark::box(shape.bounds.box())}};
}

Misplacement Facts::misplacementOfPart(std::size_t part) const {
    const PartType* type = boat.types.find(boat.items[part].type);
    return type ? misplacementOf(type->surroundings, boat.itemRect(part), hull.map) : Misplacement::None;
}

std::vector<std::string> Facts::holesWithin(const TileRect& area) const {
    std::vector<std::string> causes;
    for (const Leak& hole : holes()) {
        if (std::ranges::any_of(hole.plug, [&](Tile tile) { return area.contains(tile); }))
            causes.push_back(causeOfGap(hole.mouth));
    }
    return causes;
}

std::string causeOfPart(std::size_t part) {
    return fmt::format("part {}", part);
}

std::string causeOfGap(Tile tile) {
    return "gap at " + nameOf(tile);
}

}  // namespace slipway::submarine
