#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/affine.h"
#include "core/geometry/vec2.h"

namespace slipway {

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 at(double fraction) const { return lerp(from, to, fraction); }
    Vec2 vector() const { return to - from; }
    double length() const { return distance(from, to); }
    Box bounds() const { return Box::around(from, to); }
    Segment moved(Vec2 by) const { return {from + by, to + by}; }

    /// From 0 to 1: how far along the segment it comes nearest to `point`.
    double nearestFraction(Vec2 point) const {
        const double squaredLength = dot(vector(), vector());
        return squaredLength > 0 ? std::clamp(dot(point - from, vector()) / squaredLength, 0.0, 1.0) : 0;
    }
    Vec2 nearestPoint(Vec2 point) const { return at(nearestFraction(point)); }
    double distanceTo(Vec2 point) const { return distance(nearestPoint(point), point); }
};

/// The fractions along `segment` at which it enters and leaves `box`. None if it misses.
std::optional<std::pair<double, double>> clip(const Segment& segment, const Box& box);

/// The fraction along `segment` at which it meets `other`, ends included. None if they are parallel.
std::optional<double> crossing(const Segment& segment, const Segment& other);

double distance(const Segment& a, const Segment& b);

/// Corners in order; the last joins the first.
using Polygon = std::vector<Vec2>;

/// Positive if the corners turn from +x toward +y.
double signedArea(std::span<const Vec2> polygon);

/// By the even-odd rule.
bool contains(std::span<const Vec2> polygon, Vec2 point);

/// True unless three of the corners are out of line.
bool isFlat(std::span<const Vec2> corners);

Box boundsOf(std::span<const Vec2> points);
Polygon cornersOf(const Box& box);
Polygon moved(Polygon polygon, Vec2 by);
/// Counterclockwise, and with corners of four decimals at most.
Polygon mapped(Polygon polygon, const Affine& affine);
/// Reversed, if it runs the other way.
Polygon counterclockwise(Polygon corners);
/// With one of each run of equal corners.
Polygon withoutRepeats(Polygon corners);

/// From corner `index` to the next.
inline Segment sideOf(std::span<const Vec2> polygon, std::size_t index) {
    return {polygon[index], polygon[(index + 1) % polygon.size()]};
}

std::vector<Segment> sidesOf(const std::vector<Polygon>& rings);

/// Of an open line through the points.
double pathLength(std::span<const Vec2> points);

/// A point at which the outline crosses or touches itself. `polygon` has three distinct corners or more.
std::optional<Vec2> findSelfIntersection(std::span<const Vec2> polygon);

}  // namespace slipway
