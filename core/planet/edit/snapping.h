#pragma once

#include <optional>
#include <set>

#include "core/planet/model/level.h"

namespace slipway::planet {

/// Where a point of the mouse is taken to be.
struct Snap {
    Vec2 at;
    std::optional<std::size_t> vertex;  ///< The one that caught it.
    std::optional<EdgeSpot> spot;       ///< Or the edge.

    bool isCaught() const { return vertex || spot; }
};

/// What catches the mouse. Whatever is off, results are decimals no longer than the zoom can tell apart.
/// `pixel` is the size of one, in units.
struct Snapping {
    static constexpr Snapping none() { return {false, false, false}; }

    double number(double value, double pixel) const;
    Vec2 point(Vec2 at, double pixel) const { return {number(at.x, pixel), number(at.y, pixel)}; }

    /// The spot near `spot` that has a round x, or a round y on a steep edge.
    EdgeSpot along(const Level& level, const EdgeSpot& spot, double pixel) const;

    /// Vertices come first, then edges, then the grid. What is `moving` catches nothing, and neither do
    /// seams.
    Snap snap(const Level& level, Vec2 at, double pixel, const std::set<std::size_t>& moving = {}) const;
    /// About the middle of `box`. A quarter turn goes about a point near that, so that what was on the grid
    /// stays on it.
    Affine turn(double degrees, const Box& box) const;

    bool toGrid = true;
    bool toVertices = true;
    bool toEdges = true;
    double step = 0.5;  ///< Of the grid.
};

}  // namespace slipway::planet
