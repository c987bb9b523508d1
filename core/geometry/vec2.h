#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace slipway {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
inline Vec2 lerp(Vec2 a, Vec2 b, double fraction) {
    return a + (b - a) * fraction;
}

/// A quarter turn from +x toward +y.
inline Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

/// Zero stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

/// The double nearest to a decimal of that many places, which prints as short as that.
inline double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale + 0.0;
}

inline Vec2 rounded(Vec2 v, int decimals) {
    return {rounded(v.x, decimals), rounded(v.y, decimals)};
}

/// An axis-aligned box. It is empty until it includes a point.
struct Box {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max = -min;

    static Box around(Vec2 a, Vec2 b) { return Box().include(a).include(b); }
    static Box everywhere() { return {Box().max, Box().min}; }

    bool operator==(const Box&) const = default;
    bool isEmpty() const { return min.x > max.x; }
    Vec2 size() const { return max - min; }
    Vec2 center() const { return (min + max) / 2; }
    Box grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    Vec2 nearestTo(Vec2 p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }
    /// Neither is empty.
    Box clippedTo(const Box& other) const { return {other.nearestTo(min), other.nearestTo(max)}; }
    bool meets(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    Box& include(Vec2 p) {
        min = {std::min(min.x, p.x), std::min(min.y, p.y)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y)};
        return *this;
    }
    Box& include(const Box& other) { return other.isEmpty() ? *this : include(other.min).include(other.max); }
};

}  // namespace slipway
