#include "core/planet/analysis/world.h"

#include <algorithm>
#include <limits>

namespace slipway::planet {

namespace {

/// The sides of a world that wraps are no ends.
bool isAnEnd(const BoundsSide& side, const Level& level) {
    return side.axis != &Vec2::x || !level.wrap();
}

/// The part of gravity that the way out works against. A world that wraps has none to the side.
Vec2 pullOf(const Level& level) {
    return {level.wrap() ? 0 : level.planet.gravity.x, level.planet.gravity.y};
}

Vec2 upOf(const Level& level) {
    const Vec2 pull = pullOf(level);
    return length(pull) > 0 ? -normalized(pull) : Vec2{0, 1};
}

}  // namespace

Sky::Sky(const Level& level) : up(upOf(level)), gravity(length(pullOf(level))) {
    double top = std::numeric_limits<double>::lowest();
    for (const std::size_t pedestal : level.placed(Role::Pedestal))
        top = std::max(top, dot(level.actors[pedestal].focus(), up));
    for (const Outline& outline : level.outlines) {
        for (const Vec2 corner : outline.corners) top = std::max(top, dot(corner, up));
    }
    height = top + level.planet.game->escapeHeight;
}

Box setLimitsOf(const Level& level) {
    Box limits = Box::everywhere();
    for (const BoundsSide& side : boundsSides) {
        if (const std::optional<double> value = level.planet.bounds.*side.value;
            value && isAnEnd(side, level))
            limits.*side.corner.*side.axis = *value;
    }
    return limits;
}

Box worldOf(const Level& level) {
    const Box set = setLimitsOf(level);
    if (level.bounds.isEmpty()) return set;
    Box world = set;
    const Vec2 up = upOf(level);
    for (const BoundsSide& side : boundsSides) {
        const bool leadsOut = dot(side.outward, up) > std::max(up.y, 0.0);
        if (isAnEnd(side, level) && !(level.planet.bounds.*side.value) && !leadsOut)
            world.*side.corner.*side.axis = side.of(level.bounds);
    }
    return world.min.x < world.max.x ? world : set;
}

}  // namespace slipway::planet
