#include "core/geometry/direction.h"

#include <numbers>

namespace slipway {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Degrees. A target that lies exactly on a rim must not fall outside it by rounding.
constexpr double rimTolerance = 1e-9;

}  // namespace

Direction Direction::of(Vec2 vector) {
    return vector == Vec2{} ? Direction() : fromDegrees(std::atan2(vector.y, vector.x) / radiansPerDegree);
}

Vec2 Direction::unit() const {
    return {std::cos(degrees_ * radiansPerDegree), std::sin(degrees_ * radiansPerDegree)};
}

bool Arc::contains(Direction direction) const {
    return std::abs(center.turnTo(direction)) <= width / 2 + rimTolerance;
}

}  // namespace slipway
