#include "core/planet/edit/drawing.h"

#include <algorithm>

#include "core/geometry/clipping.h"
#include "core/geometry/direction.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/healing.h"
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
        if (level.planet.components[i].door || level.isGuarded(i) ||
            !level.outlines[i].bounds.meets(outline.bounds))
            continue;
        if (connectedGroups(std::array{outline.corners, level.outlines[i].corners}).size() == 1)
            group.insert(i);
    }
    return group;
}

Door platformOf(const Door& door) {
    return {.open = door.open * 2, .mechanism = {.seconds = 4, .timer = DoorTimer{.shut = 1, .open = 1}}};
}

}  // namespace

bool addShape(Planet& planet, const Polygon& shape, TerrainType terrainType) {
    if (!hasArea(shape)) return false;
    if (terrainType == TerrainType::Cave) return cutRock(planet, shape);
    if (isDoor(terrainType)) {
        const bool isPlatform = terrainType == TerrainType::Platform;
        const std::size_t door = addComponent(planet, shape, isPlatform ? "platform" : "door", Corners::Own);
        makeDoor(planet, door);
        if (terrainType == TerrainType::TrapDoor) {
            setHinged(planet, door, true);
            planet.components.edit(door).door->mechanism.closesAfter = usualSecondsOpen;
        }
        if (isPlatform) planet.components.edit(door).door = platformOf(*planet.components[door].door);
        return true;
    }
    const std::size_t added = addComponent(planet, shape);
    if (terrainType == TerrainType::MoreRock && merge(planet, withRockTouching(Level(planet), added)))
        healSeams(planet, boundsOf(shape));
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

std::vector<Polygon> tunnelAlong(std::span<const Vec2> trace, double width) {
    // From a round start, so that a level tunnel has level walls at short decimals.
    std::vector<Polygon> pieces =
        thickened(roundedWithin(simplified(trace, width / 10), width / 20), width / 2);
    for (Polygon& piece : pieces) piece = roundedWithin(std::move(piece), width / 200);
    return pieces;
}

Polygon ellipseIn(const Box& box) {
    // So many corners to a quarter that no side is far from the curve, or much longer than a ship.
    const int corners =
        4 * static_cast<int>(std::clamp(std::ceil(std::sqrt(length(box.size())) * 1.3), 4.0, 16.0));
    Polygon ellipse;
    for (int i = 0; i < corners; ++i) {
        const Vec2 unit = Direction::fromDegrees(360.0 * i / corners).unit();
        ellipse.push_back(box.center() + Vec2{unit.x * box.size().x, unit.y * box.size().y} / 2);
    }
    return roundedWithin(std::move(ellipse), std::min(box.size().x, box.size().y) / 500);
}

Polygon outlineThrough(std::span<const Knot> knots) {
    Polygon outline;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const Knot& from = knots[i];
        const Knot& to = knots[(i + 1) % knots.size()];
        outline.push_back(from.at);
        if (from.pull == Vec2() && to.pull == Vec2()) continue;
        const std::array controls{from.at, from.at + from.pull, to.at - to.pull, to.at};
        constexpr int samples = 32;
        std::vector<Vec2> curve;
        for (int sample = 0; sample <= samples; ++sample) {
            const double t = 1.0 * sample / samples;
            const Vec2 middle = lerp(controls[1], controls[2], t);
            curve.push_back(lerp(lerp(lerp(controls[0], controls[1], t), middle, t),
                                 lerp(middle, lerp(controls[2], controls[3], t), t), t));
        }
        const double tolerance = pathLength(controls) / 200;
        curve = roundedWithin(simplified(curve, tolerance), tolerance / 2);
        outline.insert(outline.end(), curve.begin() + 1, curve.end() - 1);
    }
    return outline;
}

}  // namespace slipway::planet
