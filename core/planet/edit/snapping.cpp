#include "core/planet/edit/snapping.h"

#include "core/planet/edit/placing.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {
namespace {

// In pixels.
constexpr double vertexPull = 8;
constexpr double edgePull = 5;

}  // namespace

double Snapping::number(double value, double pixel) const {
    if (toGrid) return tidy(std::round(value / step) * step);
    return tidy(rounded(value, std::max(0, static_cast<int>(std::ceil(-std::log10(2 * pixel))))));
}

EdgeSpot Snapping::along(const Level& level, const EdgeSpot& spot, double pixel) const {
    const Segment edge = *level.segment(spot.edge);
    const auto axis = std::abs(edge.vector().x) >= std::abs(edge.vector().y) ? &Vec2::x : &Vec2::y;
    if (edge.vector().*axis == 0) return spot;
    const auto fractionBy = [&](const Snapping& snapping) {
        return (snapping.number(edge.at(spot.fraction).*axis, pixel) - edge.from.*axis) / edge.vector().*axis;
    };
    // An edge may be too short for the grid to cross it.
    for (const double fraction : {fractionBy(*this), fractionBy(none())}) {
        if (fraction > 0 && fraction < 1) return {spot.edge, fraction};
    }
    return spot;
}

Snap Snapping::snap(const Level& level, Vec2 at, double pixel, const std::set<std::size_t>& moving) const {
    const auto isStill = [&](std::size_t vertex) { return !moving.contains(vertex); };
    const auto attracts = [&](std::size_t vertex) { return isStill(vertex) && isCorner(level, vertex); };
    if (const auto vertex =
            toVertices ? nearestVertex(level, at, vertexPull * pixel, attracts) : std::nullopt)
        return {level.planet.vertices[*vertex].position, vertex};

    const auto isStillEdge = [&](EdgeRef edge) {
        const auto& vertices = level.outlines[edge.component].vertices;
        return !level.outlines[edge.component].isSeam[edge.index] && isStill(*vertices[edge.index]) &&
               isStill(*vertices[(edge.index + 1) % vertices.size()]);
    };
    if (const auto near = toEdges ? level.nearestSpot(at, edgePull * pixel, isStillEdge) : std::nullopt) {
        const EdgeSpot spot = along(level, *near, pixel);
        return {.at = tidy(level.pose(spot)->position), .spot = spot};
    }
    return {point(at, pixel)};
}

Affine Snapping::turn(double degrees, const Box& box) const {
    Affine turning = Affine::turning(degrees, box.center());
    if (!toGrid || std::fmod(degrees, 90) != 0) return turning;
    // Where two are as near, it leans so that the next turn takes the shift back.
    const double lean = std::copysign(1e-6, box.size().x - box.size().y);
    turning.offset =
        Vec2{std::round(turning.offset.x / step - lean), std::round(turning.offset.y / step + lean)} * step;
    return turning;
}

}  // namespace slipway::planet
