#pragma once

#include <vector>

#include "core/grid/travel_field.h"

namespace slipway {

/// Routes down travel fields. Those of one field never part once they meet, so each keeps only its way to an
/// earlier one, and all together cost no more than the tiles that they cover.
class RouteTree {
public:
    static constexpr int none = -1;

    struct Stop {
        Tile tile;
        Tile end;
        int next = none;
        int nextCorner = none;
    };
    struct Start {
        Tile tile;  ///< It has a route.
        double load = 1;
    };

    /// Routes are numbered from 0, through all calls. Each adds its load to the tiles that it crosses.
    void add(const TravelField& field, std::span<const Start> starts, Grid<double>& traffic);

    std::size_t size() const { return routes_.size(); }
    Tile endOf(std::size_t route) const { return stops_[routes_[route].start].end; }
    /// As `cornersOf` gives them.
    std::vector<Vec2> cornersOf(std::size_t route) const { return cornersUntil(route, none); }
    /// The same, only as far as it is on no earlier route.
    std::vector<Vec2> ownCornersOf(std::size_t route) const {
        return cornersUntil(route, routes_[route].junction);
    }

    /// Those tiles, in no order.
    std::span<const Stop> ownStopsOf(std::size_t route) const {
        return {stops_.begin() + (route == 0 ? 0 : routes_[route - 1].stopsSoFar),
                stops_.begin() + routes_[route].stopsSoFar};
    }

private:
    struct Route {
        int start;
        int junction;  ///< The first stop that an earlier route has, if any.
        int stopsSoFar;
    };

    Route trace(const TravelField& field, Tile start, Grid<int>& stopAt);
    std::vector<Vec2> cornersUntil(std::size_t route, int last) const;

    std::vector<Stop> stops_;  ///< Each comes after its next.
    std::vector<Route> routes_;
};

}  // namespace slipway
