#include "core/airship/analysis/connections.h"

#include <algorithm>
#include <map>

namespace slipway::airship {

Connections::Connections(const DeckPlan& plan)
    : isAttached_(plan.modules().size()), networks_(plan.tiles().size, none) {
    findBodies(plan);
    findMainDeck(plan);
}

void Connections::findBodies(const DeckPlan& plan) {
    const Regions bodies = labelRegions(
        plan.tiles().size, [&](Tile tile) { return plan.ownerOf(tile).has_value(); },
        [](Tile, Side) { return true; });
    const auto mainBody =
        static_cast<int>(std::ranges::max_element(bodies.tileCounts) - bodies.tileCounts.begin());
    std::map<int, std::vector<std::size_t>> others;
    for (std::size_t module = 0; module < plan.modules().size(); ++module) {
        const TileRect onGrid = plan.modules()[module].rect.clippedTo(plan.tiles());
        if (!plan.modules()[module].type || onGrid.isEmpty()) continue;
        const int body = bodies.labels[onGrid.corner];
        isAttached_[module] = body == mainBody;
        if (body != mainBody) others[body].push_back(module);
    }
    for (auto& [body, modules] : others) detachedGroups_.push_back(std::move(modules));
}

void Connections::findMainDeck(const DeckPlan& plan) {
    Regions networks = labelRegions(
        plan.tiles().size,
        [&](Tile tile) { return plan.isWalkable(tile) && isAttached_[*plan.ownerOf(tile)]; },
        [&](Tile tile, Side side) { return plan.canStep(tile, side); });
    networks_ = std::move(networks.labels);
    if (networks.tileCounts.empty()) return;
    mainDeck_ = static_cast<int>(std::ranges::max_element(networks.tileCounts) - networks.tileCounts.begin());
}

}  // namespace slipway::airship
