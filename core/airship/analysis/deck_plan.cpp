#include "core/airship/analysis/deck_plan.h"

namespace slipway::airship {

DeckPlan::DeckPlan(const Airship& ship, const TileRect& frame)
    : Occupancy(ship, frame), Walkways(frame.size) {
    findWays();
}

DeckPlan::DeckPlan(const Airship& ship, std::span<const std::size_t> only)
    : Occupancy(ship, only), Walkways(ship.size()) {
    findWays();
}

void DeckPlan::findWays() {
    for (std::size_t module = 0; module < modules().size(); ++module) {
        modules()[module].forEachWalkableTile([&](Tile tile) {
            if (ownerOf(tile) == module) makeWalkable(tile, *modules()[module].type->moveMs);
        });
    }
    for (const Tile tile : bounds()) {
        for (const Side side : {Side::Right, Side::Down}) {
            if (opensToward(tile, side) && opensToward(tile + offsetOf(side), opposite(side)))
                connect(tile, side);
        }
    }
}

void DeckPlan::remove(std::size_t module) {
    for (const Tile tile : walkableTilesOf(module)) block(tile);
    vacate(module);
    if (usualDestination_ == module) usualDestination_ = findUsualDestination();
}

bool DeckPlan::opensToward(Tile tile, Side side) const {
    return isWalkable(tile) && modules()[*ownerOf(tile)].isOpen(tile, side);
}

std::vector<Tile> DeckPlan::walkableTilesOf(std::size_t module) const {
    std::vector<Tile> found;
    modules()[module].forEachWalkableTile([&](Tile tile) {
        if (ownerOf(tile) == module) found.push_back(tile);
    });
    return found;
}

std::optional<std::size_t> DeckPlan::findUsualDestination() const {
    std::optional<std::size_t> first;
    for (std::size_t module = 0; module < modules().size(); ++module) {
        const ModuleType* type = modules()[module].type;
        if (type && type->moveMs && type->isBridge) return module;
        if (type && type->moveMs && !first) first = module;
    }
    return first;
}

}  // namespace slipway::airship
