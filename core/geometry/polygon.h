#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry/vec2.h"

namespace slipway {

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 at(double fraction) const { return lerp(from, to, fraction); }
    Vec2 vector() const { return to - from; }

    /// From 0 to 1: how far along the segment it comes nearest to `point`.
    double nearestFraction(Vec2 point) const;
    Vec2 nearestPoint(Vec2 point) const { return at(nearestFraction(point)); }
    double distanceTo(Vec2 point) const { return distance(nearestPoint(point), point); }
};

/// The fractions along `segment` at which it enters and leaves `box`. None if it misses.
std::optional<std::pair<double, double>> clip(const Segment& segment, const Box& box);

/// Corners in order; the last joins the first.
using Polygon = std::vector<Vec2>;

/// Positive if the corners turn from +x toward +y.
double signedArea(std::span<const Vec2> polygon);

/// By the even-odd rule.
bool contains(std::span<const Vec2> polygon, Vec2 point);

Box boundsOf(std::span<const Vec2> points);
Polygon cornersOf(const Box& box);

/// A point at which the outline crosses or touches itself. `polygon` has three distinct corners or more.
std::optional<Vec2> findSelfIntersection(std::span<const Vec2> polygon);

}  // namespace slipway
