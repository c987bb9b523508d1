#pragma once

#include <optional>
#include <vector>

#include "core/geometry/direction.h"
#include "core/geometry/spatial_index.h"

namespace slipway {

/// A disc fits wherever one of this share of its radius does, so that rounding cannot close an exact fit.
inline constexpr double snugShare = 1 - 1e-6;

/// A world that repeats to the left and to the right.
struct Wrap {
    double left = 0;
    double width = 1;

    double right() const { return left + width; }

    /// The image of `point` between the two seams.
    Vec2 inside(Vec2 point) const {
        return {point.x - width * std::floor((point.x - left) / width), point.y};
    }

    /// The image of `point` that is nearest to `viewer`.
    Vec2 nearestImage(Vec2 point, Vec2 viewer) const {
        const double away = point.x - viewer.x;
        return std::abs(away) <= width / 2 ? point
                                           : Vec2{point.x - width * std::round(away / width), point.y};
    }
};

/// Polygons that stop movement and sight. In a wrapped world, every question is about all their images.
class Solids {
public:
    /// One image of one side of a polygon.
    struct Wall {
        Segment segment;
        std::size_t solid = 0;
        std::size_t side = 0;
    };

    /// A polygon of fewer than three corners stops nothing.
    Solids(const std::vector<Polygon>& polygons, std::optional<Wrap> wrapping);

    const SegmentIndex& sides() const { return sides_; }

    /// Those whose bounds meet `box`, in the order of the polygons.
    std::vector<Wall> wallsNear(const Box& box) const;
    std::optional<Wall> nearestWall(Vec2 point) const;

    /// The distance to the nearest wall. Infinite if there is none.
    double clearance(Vec2 point) const;

    /// The polygons that hold `point`, each by the even-odd rule, in their order.
    std::vector<std::size_t> holding(Vec2 point) const;
    bool isSolid(Vec2 point) const { return !holding(point).empty(); }

    /// True if there is something solid between the two ends. An end may rest on a wall.
    bool blocks(const Segment& line) const;

    /// The fraction of `line` at which it first meets a wall.
    std::optional<double> firstCrossing(const Segment& line) const;

    /// Of the walls that a disc touches on its way along `path`, the nearest to its start.
    std::optional<Wall> firstTouched(const Segment& path, double radius) const;

    /// All that is seen from `eye` within an arc and a range. It starts with the eye, unless the arc is full.
    /// In a wrapped world it ends half a world away, where another image would be nearer.
    Polygon view(Vec2 eye, const Arc& arc, double range) const;

    const std::optional<Wrap> wrap;

private:
    struct Owner {
        std::size_t solid;
        std::size_t side;
    };

    Wall wall(std::size_t index, double shift) const;

    std::vector<Owner> owners_;
    SegmentIndex sides_;
    Box bounds_;
};

}  // namespace slipway
