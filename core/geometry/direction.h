#pragma once

#include "core/geometry/vec2.h"

namespace slipway {

/// An angle from +x toward +y: clockwise on screen for the grids, whose y runs down, and counterclockwise
/// for planets, whose y runs up.
class Direction {
public:
    Direction() = default;
    static Direction fromDegrees(double degrees) {
        Direction direction;
        const double wrapped =
            degrees >= 0 && degrees < 360 ? degrees : degrees - 360 * std::floor(degrees / 360);
        direction.degrees_ = wrapped > 0 && wrapped < 360 ? wrapped : 0;
        return direction;
    }

    /// The direction of a zero vector is 0°.
    static Direction of(Vec2 vector);

    /// In [0, 360).
    double degrees() const { return degrees_; }
    Vec2 unit() const;

    Direction turned(double degrees) const { return fromDegrees(degrees_ + degrees); }
    Direction mirroredLeftRight() const { return fromDegrees(180 - degrees_); }

    /// The shorter turn to `other`, in (-180, 180].
    double turnTo(Direction other) const {
        const double turn = fromDegrees(other.degrees_ - degrees_).degrees_;
        return turn > 180 ? turn - 360 : turn;
    }

private:
    double degrees_ = 0;
};

/// The directions within half of `width` degrees of `center`, both rims included.
struct Arc {
    Direction center;
    double width = 0;

    bool contains(Direction direction) const;
    Direction start() const { return center.turned(-width / 2); }
    Arc mirroredLeftRight() const { return {center.mirroredLeftRight(), width}; }
};

}  // namespace slipway
