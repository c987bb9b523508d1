#pragma once

#include <memory>
#include <vector>

#include "core/base/job.h"
#include "core/planet/model/level.h"

namespace slipway::planet {

/// An entity with sight.
struct Sentry {
    /// `actor` has sight and a pose.
    Sentry(std::size_t index, const Actor& actor);
    /// A ship that is exactly at the limit does not fall outside it by rounding.
    bool isWithin(double radius, Vec2 point) const { return distance(eye, point) - 1e-9 <= radius; }

    /// Whether its cone holds `point`, whatever is in the way.
    bool faces(Vec2 point) const {
        return isWithin(range, point) && (point == eye || arc.contains(Direction::of(point - eye)));
    }

    std::size_t entity;
    Vec2 eye;
    Arc arc;
    double range;
};

/// What a sentry makes of a ship at some point.
struct Notice {
    bool sees = false;
    bool hears = false;
    Vec2 target;        ///< The image of the ship that is nearest to the eye.
    Direction bearing;  ///< From the eye to that.
};

/// `noise` is the radius within which the ship is heard.
Notice notice(const Solids& terrain, const Sentry& sentry, Vec2 ship, double noise);

/// What the sentries of a level see and hear, with all doors shut.
class Senses {
public:
    Senses(const Level& level, std::shared_ptr<const Solids> solids, const Job& job = {});

    /// Of a thrusting ship.
    Notice notice(const Sentry& sentry, Vec2 ship) const {
        return planet::notice(*terrain, sentry, ship, noise);
    }

    /// How many sentries see a point.
    std::size_t danger(Vec2 point) const;

    std::shared_ptr<const Solids> terrain;
    double noise;
    std::vector<Sentry> sentries;
    std::vector<Polygon> views;  ///< For each sentry: all that it sees.
};

}  // namespace slipway::planet
