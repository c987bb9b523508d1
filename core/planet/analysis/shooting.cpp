#include "core/planet/analysis/shooting.h"

#include <algorithm>

#include "core/base/expect.h"
#include "core/planet/model/picking.h"

namespace slipway::planet {

Target Target::of(const Level& level, std::size_t entity) {
    SLIPWAY_EXPECT(level.actors[entity].pose);
    const Actor& actor = level.actors[entity];
    const Box body = bodyOf(actor);
    return {entity, frameOf(actor).ofPoint(body.center()), std::max(body.size().x, body.size().y) / 2};
}

std::vector<Vec2> Target::aimPoints() const {
    std::vector<Vec2> points{center};
    for (int degrees = 0; degrees < 360; degrees += 45)
        points.push_back(center + Direction::fromDegrees(degrees).unit() * (0.98 * radius));
    return points;
}

}  // namespace slipway::planet
