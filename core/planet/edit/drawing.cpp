#include "core/planet/edit/drawing.h"

#include <algorithm>

#include "core/geometry/clipping.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"

namespace slipway::planet {
namespace {

/// Rounded to the shortest decimals that move no corner by more than `tolerance`.
Polygon roundedWithin(Polygon corners, double tolerance) {
    const int decimals =
        std::clamp(static_cast<int>(std::ceil(-std::log10(tolerance))), 0, coordinateDecimals);
    for (Vec2& corner : corners) corner = tidy(rounded(corner, decimals));
    return corners;
}

bool hasArea(const Polygon& shape) {
    for (std::size_t i = 2; i < shape.size(); ++i) {
        if (cross(shape[i - 1] - shape[0], shape[i] - shape[0]) != 0) return true;
    }
    return false;
}

/// `component`, and the rock that it overlaps or has an edge against.
std::set<std::size_t> withRockTouching(const Level& level, std::size_t component) {
    const Outline& outline = level.outlines[component];
    std::set<std::size_t> group{component};
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (level.planet.components[i].door || !level.outlines[i].bounds.meets(outline.bounds)) continue;
        if (connectedGroups(std::array{outline.corners, level.outlines[i].corners}).size() == 1)
            group.insert(i);
    }
    return group;
}

}  // namespace

bool addShape(Planet& planet, const Polygon& shape, TerrainType terrainType) {
    if (!hasArea(shape)) return false;
    if (terrainType == TerrainType::Cave) return cut(planet, shape);
    if (terrainType == TerrainType::Door) {
        makeDoor(planet, addComponent(planet, shape, "door", Corners::Own));
        return true;
    }
    const std::size_t added = addComponent(planet, shape);
    if (terrainType == TerrainType::MoreRock) merge(planet, withRockTouching(Level(planet), added));
    return true;
}

Polygon outlineOfTrace(std::span<const Vec2> trace, double tolerance) {
    Polygon loop = roundedWithin(simplified(trace, tolerance), tolerance);
    // A hand that closes the loop ends about where it began.
    if (loop.size() > 3 && distance(loop.front(), loop.back()) < 3 * tolerance) loop.pop_back();
    const std::vector<Polygon> pieces = unite({&loop, 1});
    if (pieces.empty()) return {};
    return std::ranges::max(pieces, {}, [](const Polygon& piece) { return signedArea(piece); });
}

Polygon tunnelAlong(std::span<const Vec2> trace, double width) {
    return roundedWithin(thickened(simplified(trace, width / 8), width / 2), width / 20);
}

}  // namespace slipway::planet
