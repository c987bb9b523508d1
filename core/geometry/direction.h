#pragma once

#include "core/geometry/vec2.h"

namespace slipway {

/// An angle from +x toward +y: clockwise on screen for the grids, whose y runs down, and counterclockwise
/// for planets, whose y runs up.
class Direction {
public:
    Direction() = default;
    static Direction fromDegrees(double degrees);

    /// The direction of a zero vector is 0°.
    static Direction of(Vec2 vector);

    /// In [0, 360).
    double degrees() const { return degrees_; }
    Vec2 unit() const;

    Direction turned(double degrees) const { return fromDegrees(degrees_ + degrees); }
    Direction mirroredLeftRight() const { return fromDegrees(180 - degrees_); }

    /// The shorter turn to `other`, in (-180, 180].
    double turnTo(Direction other) const;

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
