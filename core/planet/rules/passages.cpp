#include "core/planet/rules/passages.h"

#include <algorithm>

#include "core/geometry/clipping.h"
#include "core/planet/analysis/world.h"
#include "core/planet/edit/carving.h"
#include "core/planet/model/decimals.h"

namespace slipway::planet {
namespace {

/// In radii of the ship: the room to spare on either side.
constexpr double leeway = 1;

/// Half the width to cut. The orb hangs under the ship, so a level passage must be as high as both.
double passageRadius(const Facts& facts, const Blockage& blockage) {
    const Settings& ship = facts.level.ship()->settings;
    const bool towsOrb = facts.level.actors[blockage.entity].role == Role::Pedestal;
    return (towsOrb ? (*ship.radius + tetherOf(ship) + orbRadius) / 2 : *ship.radius) + leeway * *ship.radius;
}

/// What a passage leaves for an entity to stand on, unless it comes from behind that: a plinth, from its feet
/// down.
Polygon plinthOf(const Pose& pose, double depth) {
    constexpr double halfWidth = 0.6;
    const Vec2 along = perpendicular(pose.up);
    const Vec2 foot = pose.above(-depth);
    return counterclockwise({pose.position + along * halfWidth, foot + along * (halfWidth + 2 * depth),
                             foot - along * (halfWidth + 2 * depth), pose.position - along * halfWidth});
}

bool runsInto(const std::vector<Vec2>& path, const Polygon& area) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto isCrossed = [&](const Segment& side) {
            return crossing({path[i - 1], path[i]}, side).has_value();
        };
        if (contains(area, path[i]) || std::ranges::any_of(sidesOf({area}), isCrossed)) return true;
    }
    return false;
}

/// What a passage is cut with.
struct Cutter {
    std::vector<Polygon> piecesAlong(const std::vector<Vec2>& squeeze) const {
        const std::vector<Vec2> path = smoothed(simplified(squeeze, radius / 2));
        std::vector<Polygon> pieces = thickened(path, radius);
        if (plinth && !runsInto(path, *plinth)) pieces = subtract(pieces, *plinth).value_or(pieces);
        for (Polygon& piece : pieces) {
            for (Vec2& corner : piece) {
                const bool isOfPlinth = plinth && distance(corner, boundsOf(*plinth).center()) < 4 * radius;
                corner = rounded(inside.isEmpty() ? corner : inside.nearestTo(corner),
                                 radius > 0.4 && !isOfPlinth ? 2 : coordinateDecimals);
            }
        }
        return pieces;
    }

    double radius;
    std::optional<Polygon> plinth;
    Box inside;  ///< The cut leaves a skin of rock along the ends of the world.
};

}  // namespace

Fix cutPassage(std::string title, const Facts& facts, const Blockage& blockage) {
    const double radius = passageRadius(facts, blockage);
    const Actor& target = facts.level.actors[blockage.entity];
    const Cutter cutter{
        radius, target.point && !target.door ? std::optional(plinthOf(*target.pose, radius)) : std::nullopt,
        worldOf(facts.level).grown(-radius / 10)};
    return Fix::of<Planet>(std::move(title), [cutter, squeezes = blockage.attempt.squeezes,
                                              wrap = facts.level.wrap()](Planet& planet) {
        for (const std::vector<Vec2>& squeeze : squeezes) {
            const Vec2 home = wrap ? wrap->inside(squeeze.front()) - squeeze.front() : Vec2();
            for (const Polygon& piece : cutter.piecesAlong(squeeze)) {
                for (const double image : {-1, 0, 1}) {
                    if (wrap || image == 0)
                        cutRock(planet, moved(piece, home + Vec2{wrap ? image * wrap->width : 0, 0}));
                }
            }
        }
    });
}

}  // namespace slipway::planet
