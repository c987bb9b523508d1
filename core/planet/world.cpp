#include "core/planet/world.h"

#include <algorithm>
#include <limits>

namespace slipway::planet {

namespace {

/// The sides of a world that wraps are no ends.
bool isAnEnd(const BoundsSide& side, const Level& level) {
    return side.axis != &Vec2::x || !level.wrap();
}

}  // namespace

Sky::Sky(const Level& level) {
    // A world that wraps has no way out to the side.
    const Vec2 pull{level.wrap() ? 0 : level.planet.gravity.x, level.planet.gravity.y};
    gravity = length(pull);
    if (gravity > 0) up = -normalized(pull);

    double top = std::numeric_limits<double>::lowest();
    for (const std::size_t pedestal : level.placed(Role::Pedestal))
        top = std::max(top, dot(level.actors[pedestal].focus(), up));
    for (const Outline& outline : level.outlines) {
        for (const Vec2 corner : outline.corners) top = std::max(top, dot(corner, up));
    }
    height = top + escapeHeight;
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
    const Vec2 up = Sky(level).up;
    for (const BoundsSide& side : boundsSides) {
        const bool leadsOut = dot(side.outward, up) > std::max(up.y, 0.0);
        if (isAnEnd(side, level) && !(level.planet.bounds.*side.value) && !leadsOut)
            world.*side.corner.*side.axis = side.of(level.bounds);
    }
    return world.min.x < world.max.x ? world : set;
}

}  // namespace slipway::planet
