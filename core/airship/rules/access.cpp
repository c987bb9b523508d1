#include "core/airship/rules/access.h"

#include <limits>
#include <queue>

#include "core/base/text.h"

namespace slipway::airship {
namespace {

constexpr int noWay = std::numeric_limits<int>::max();

// Against the 1 of a new corridor in an empty tile.
constexpr int priceOfFiller = 3;
constexpr int priceOfKeptClear = 20;

Mark wallBetween(Tile a, Tile b) {
    const Vec2 middle = lerp(a.center(), b.center(), 0.5);
    const Vec2 along = perpendicular((b - a).corner()) / 2;
    return Mark::path({middle - along, middle + along}, "no door");
}

}  // namespace

template <class Price>
Access::Ways Access::search(const Price& price) const {
    Ways ways{Grid<int>(plan_.tiles().size, noWay), Grid<Side>(plan_.tiles().size)};
    using Entry = std::pair<int, Tile>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const Tile tile : plan_.bounds()) {
        if (study_.connections.isOnMainDeck(tile)) queue.emplace(ways.cost[tile] = 0, tile);
    }
    while (!queue.empty()) {
        const auto [cost, tile] = queue.top();
        queue.pop();
        if (cost > ways.cost[tile]) continue;
        for (const Side side : allSides) {
            const Tile next = tile + offsetOf(side);
            const std::optional<int> step = ways.cost.contains(next) ? price(tile, side) : std::nullopt;
            if (!step || cost + *step >= ways.cost[next]) continue;
            ways.back[next] = opposite(side);
            queue.emplace(ways.cost[next] = cost + *step, next);
        }
    }
    return ways;
}

Access::Access(const AirshipStudy& study, const Planner& planner) : study_(study), plan_(study.plan) {
    throughAnything_ = search([&](Tile tile, Side side) -> std::optional<int> {
        const Tile next = tile + offsetOf(side);
        const int ground = plan_.isWalkable(next) ? 0 : plan_.ownerOf(next) ? 2 : 3;
        return ground + (hasWall(tile, side) || hasWall(next, opposite(side)) ? 2 : 0);
    });
    byCorridor_ = search([&](Tile tile, Side side) -> std::optional<int> {
        const Tile next = tile + offsetOf(side);
        if (hasWall(tile, side) || hasWall(next, opposite(side))) return std::nullopt;
        if (plan_.isWalkable(next)) return 0;
        if (!planner.takesCorridor(next)) return std::nullopt;
        return plan_.ownerOf(next) ? priceOfFiller : planner.isKeptClear(next) ? priceOfKeptClear : 1;
    });
}

bool Access::hasWall(Tile tile, Side side) const {
    return plan_.isWalkable(tile) && !plan_.opensToward(tile, side);
}

std::vector<Tile> Access::trace(const Ways& ways, const std::vector<Tile>& starts) const {
    const auto start = std::ranges::min_element(starts, {}, [&](Tile tile) { return ways.cost[tile]; });
    if (start == starts.end() || ways.cost[*start] == noWay) return {};
    std::vector<Tile> way{*start};
    while (!study_.connections.isOnMainDeck(way.back()))
        way.push_back(way.back() + offsetOf(ways.back[way.back()]));
    return way;
}

std::vector<Mark> Access::obstacles(std::size_t module) const {
    const std::vector<Tile> way = trace(throughAnything_, plan_.walkableTilesOf(module));
    std::vector<Mark> marks;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Side side = throughAnything_.back[way[i - 1]];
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
