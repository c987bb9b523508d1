#include "core/airship/analysis/deck_plan.h"

#include <map>

namespace slipway::airship {

DeckPlan::DeckPlan(const Airship& ship) : Occupancy(ship), cells_(ship.size()) {
    std::map<double, std::uint32_t> paceByMs;
    for (std::size_t module = 0; module < modules().size(); ++module) {
        const ModuleType* type = modules()[module].type;
        if (!type || !type->moveMs) continue;
        const auto entry = paceByMs.try_emplace(*type->moveMs, static_cast<std::uint32_t>(paces_.size()));
        if (entry.second) paces_.push_back({*type->moveMs, 0});
        const std::uint32_t pace = entry.first->second;
        modules()[module].forEachWalkableTile([&](Tile tile) {
            // A type may list a tile twice.
            if (ownerOf(tile) != module || cells_[tile].isWalkable != 0) return;
            cells_[tile] = {.pace = pace, .isWalkable = 1};
            ++paces_[pace].tileCount;
        });
    }
    for (const Tile tile : bounds()) {
        for (const Side side : {Side::Right, Side::Down}) {
            const Tile next = tile + offsetOf(side);
            if (!opensToward(tile, side) || !opensToward(next, opposite(side))) continue;
            cells_[tile].steps |= 1U << indexOf(side);
            cells_[next].steps |= 1U << indexOf(opposite(side));
        }
    }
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

}  // namespace slipway::airship
