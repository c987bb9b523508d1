#include "core/airship/analysis/muster.h"

#include <algorithm>
#include <cstdint>

#include "core/grid/way_search.h"

namespace slipway::airship {

Muster::Muster(const DeckPlan& plan, const Job& job, std::size_t mostTiles) : spare(plan.modules().size()) {
    std::int64_t asleep = 0;
    for (std::size_t module = 0; module < spare.size(); ++module) {
        if (const ModuleType* type = plan.modules()[module].type)
            asleep += spare[module] = static_cast<int>(type->wholeBerths());
    }

    const auto isStation = [](const PlacedModule& module) { return module.type && module.type->crew > 0; };
    WaySearch search(std::ranges::any_of(plan.modules(), isStation) ? plan.bounds() : TileRect());
    for (std::size_t station = 0; station < spare.size() && isComplete; ++station) {
        const ModuleType* type = plan.modules()[station].type;
        if (!type || type->crew == 0) continue;
        job.throwIfCancelled();
        int wanted = static_cast<int>(type->wholeCrew());
        search.restartFrom(plan.walkableTilesOf(station));
        while (wanted > 0 && asleep > 0) {
            const std::optional<Tile> tile = search.next(walkingOn(plan));
            if (!tile) break;
            int& there = spare[*plan.ownerOf(*tile)];
            const int hands = std::min(wanted, there);
            if (hands > 0) calls.push_back({station, hands, search.wayFrom(*tile), *search.costAt(*tile)});
            there -= hands;
            wanted -= hands;
            asleep -= hands;
        }
        if (wanted > 0) unmanned.push_back(station);
        isComplete = search.visits() <= mostTiles;
    }
}

double Muster::longestMs() const {
    return calls.empty() ? 0 : std::ranges::max_element(calls, {}, &Call::ms)->ms;
}

}  // namespace slipway::airship
