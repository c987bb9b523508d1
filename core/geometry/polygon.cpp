#include "core/geometry/polygon.h"

#include "core/geometry/geos.h"

namespace slipway {

std::optional<std::pair<double, double>> clip(const Segment& segment, const Box& box) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = segment.from.*axis;
        const double span = segment.vector().*axis;
        if (span == 0) {
            if (start < box.min.*axis || start > box.max.*axis) return std::nullopt;
            continue;
        }
        const double atMin = (box.min.*axis - start) / span;
        const double atMax = (box.max.*axis - start) / span;
        enter = std::max(enter, std::min(atMin, atMax));
        leave = std::min(leave, std::max(atMin, atMax));
    }
    return enter <= leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

std::optional<double> crossing(const Segment& segment, const Segment& other) {
    // Rounding must not let a line slip between two sides that share a corner.
    constexpr double slack = 1e-12;
    const double sine = cross(segment.vector(), other.vector());
    if (sine == 0) return std::nullopt;
    const double along = cross(other.from - segment.from, other.vector()) / sine;
    const double alongOther = cross(other.from - segment.from, segment.vector()) / sine;
    const bool meets = along >= 0 && along <= 1 && alongOther >= -slack && alongOther <= 1 + slack;
    return meets ? std::optional(along) : std::nullopt;
}

double distance(const Segment& a, const Segment& b) {
    if (crossing(a, b)) return 0;
    return std::min({a.distanceTo(b.from), a.distanceTo(b.to), b.distanceTo(a.from), b.distanceTo(a.to)});
}

double signedArea(std::span<const Vec2> polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < lerp(a, b, (point.y - a.y) / (b.y - a.y)).x)
            inside = !inside;
    }
    return inside;
}

bool isFlat(std::span<const Vec2> corners) {
    if (corners.size() < 3) return true;
    const Vec2 far = std::ranges::max(corners, {}, [&](Vec2 corner) { return distance(corners[0], corner); });
    const Vec2 along = normalized(far - corners[0]);
    return std::ranges::all_of(
        corners, [&](Vec2 corner) { return std::abs(cross(along, corner - corners[0])) < 1e-9; });
}

Box boundsOf(std::span<const Vec2> points) {
    Box bounds;
    for (const Vec2 point : points) bounds.include(point);
    return bounds;
}

Polygon cornersOf(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Polygon moved(Polygon polygon, Vec2 by) {
    for (Vec2& corner : polygon) corner += by;
    return polygon;
}

Polygon counterclockwise(Polygon corners) {
    if (signedArea(corners) < 0) std::ranges::reverse(corners);
    return corners;
}

double pathLength(std::span<const Vec2> points) {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) sum += distance(points[i - 1], points[i]);
    return sum;
}

std::optional<Vec2> findSelfIntersection(std::span<const Vec2> polygon) {
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    const bool isValid = geos::answer(SLIPWAY_GEOS(GEOSisValidDetail_r)(
        geos::context(), geos::polygon(polygon).get(), 0, &reason, &location));
    SLIPWAY_GEOS(GEOSFree_r)(geos::context(), reason);
    if (isValid) return std::nullopt;
    return geos::pointsOf(geos::Geometry(location).get()).front();
}

std::vector<Segment> sidesOf(const std::vector<Polygon>& rings) {
    std::vector<Segment> sides;
    for (const Polygon& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) sides.push_back(sideOf(ring, i));
    }
    return sides;
}

Polygon withoutRepeats(Polygon corners) {
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.back() == corners.front()) corners.pop_back();
    return corners;
}

Polygon mapped(Polygon polygon, const Affine& affine) {
    for (Vec2& corner : polygon) corner = rounded(affine.ofPoint(corner), 4);
    return counterclockwise(std::move(polygon));
}

}  // namespace slipway
