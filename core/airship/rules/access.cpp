#include "core/airship/rules/access.h"

#include "core/base/text.h"

namespace slipway::airship {
namespace {

// Against the 1 of a new corridor in an empty tile.

constexpr int priceOfKeptClear = 20;

Mark wallBetween(Tile a, Tile b) {
    const Vec2 middle = lerp(a.center(), b.center(), 0.5);
    const Vec2 along = perpendicular((b - a).corner()) / 2;
    return Mark::path({middle - along, middle + along}, "no door");
}

}  // namespace

template <class Price>
void Access::search(WaySearch& ways, const Price& price) const {
    for (const Tile tile : plan_.bounds()) {
        if (study_.connections.isOnMainDeck(tile)) ways.start(tile, 0);
    }
    ways.finish(price);
}

Access::Access(const AirshipStudy& study, const Planner& planner) : study_(study), plan_(study.plan) {
    search(throughAnything_, [&](Tile tile, Side side) -> double {
        const Tile next = tile + offsetOf(side);
        const int ground = plan_.isWalkable(next) ? 0 : plan_.ownerOf(next) ? 2 : 3;
        return ground + (hasWall(tile, side) || hasWall(next, opposite(side)) ? 2 : 0);
    });
    search(byCorridor_, [&](Tile tile, Side side) -> double {
        const Tile next = tile + offsetOf(side);
        if (hasWall(tile, side) || hasWall(next, opposite(side))) return WaySearch::noWay;
        if (plan_.isWalkable(next)) return 0;
        if (!planner.takesCorridor(next)) return WaySearch::noWay;
        return plan_.ownerOf(next)         ? Planner::priceOfFiller
               : planner.isKeptClear(next) ? priceOfKeptClear
                                           : 1;
    });
}

bool Access::hasWall(Tile tile, Side side) const {
    return plan_.isWalkable(tile) && !plan_.opensToward(tile, side);
}

std::vector<Tile> Access::trace(const WaySearch& ways, std::vector<Tile> starts) {
    std::erase_if(starts, [&](Tile tile) { return !ways.costAt(tile); });
    if (starts.empty()) return {};
    return ways.wayFrom(std::ranges::min(starts, {}, [&](Tile tile) { return *ways.costAt(tile); }));
}

std::vector<Mark> Access::obstacles(std::size_t module) const {
    const std::vector<Tile> way = trace(throughAnything_, plan_.walkableTilesOf(module));
    std::vector<Mark> marks;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Side side = *throughAnything_.backFrom(way[i - 1]);
        if (hasWall(way[i - 1], side) || hasWall(way[i], opposite(side)))
            marks.push_back(wallBetween(way[i - 1], way[i]));
        if (plan_.isWalkable(way[i])) continue;
        const auto owner = plan_.ownerOf(way[i]);
        const std::string label = owner ? spaced(plan_.modules()[*owner].type->name) + " in the way" : "gap";
        marks.push_back(Mark::box(TileRect::of(way[i]).box(), plan_.isWalkable(way[i - 1]) ? label : ""));
    }
    return marks;
}

std::vector<Tile> Access::shortestCorridor(std::size_t module) const {
    std::vector<Tile> way = trace(byCorridor_, plan_.walkableTilesOf(module));
    std::erase_if(way, [&](Tile tile) { return plan_.isWalkable(tile); });
    return way;
}

}  // namespace slipway::airship
