#include "core/grid/route_tree.h"

namespace slipway {

void RouteTree::add(const TravelField& field, std::span<const Start> starts, Grid<double>& traffic) {
    if (starts.empty()) return;
    const std::size_t first = stops_.size();
    Grid<int> stopAt(field.tiles().size, none);
    std::vector<double> loads;
    for (const Start& start : starts) {
        routes_.push_back(trace(field, start.tile, stopAt));
        loads.resize(stops_.size() - first);
        loads[routes_.back().start - first] += start.load;
    }
    for (std::size_t i = loads.size(); i-- > 0;) {
        const Stop& stop = stops_[first + i];
        traffic[stop.tile] += loads[i];
        if (stop.next != none) loads[stop.next - first] += loads[i];
    }
}

RouteTree::Route RouteTree::trace(const TravelField& field, Tile start, Grid<int>& stopAt) {
    std::vector<Tile> own;
    Tile tile = start;
    while (stopAt[tile] == none) {
        own.push_back(tile);
        const std::optional<Side> step = field.stepAt(tile);
        if (!step) break;
        tile = tile + offsetOf(*step);
    }

    const int junction = stopAt[tile];
    int next = junction;
    for (; !own.empty(); own.pop_back()) {
        Stop stop{own.back(), own.back(), next, next};
        if (next != none) {
            const Stop& ahead = stops_[next];
            stop.end = ahead.end;
            if (field.stepAt(ahead.tile) == field.stepAt(stop.tile)) stop.nextCorner = ahead.nextCorner;
        }
        stopAt[stop.tile] = next = static_cast<int>(stops_.size());
        stops_.push_back(stop);
    }
    return {next, junction, static_cast<int>(stops_.size())};
}

std::vector<Vec2> RouteTree::cornersUntil(std::size_t route, int last) const {
    std::vector<Vec2> corners;
    for (int stop = routes_[route].start; stop > last; stop = stops_[stop].nextCorner)
        corners.push_back(stops_[stop].tile.center());
    if (last != none) corners.push_back(stops_[last].tile.center());
    return corners;
}

}  // namespace slipway
