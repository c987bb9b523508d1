#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/spatial_index.h"
#include "core/navigation/axis_graph.h"
#include "core/navigation/buckets.h"

namespace slipway {

/// The open points that are equally far from their two nearest walls: the middle of every passage.
///
/// A disc can move between two places exactly if it can do so along these lines, so one graph tells where a
/// disc of any size can go, and which gap stops it.
class MedialAxis {
public:
    struct Node {
        Vec2 position;
        double clearance = 0;  ///< The distance to the nearest wall.
    };

    /// A straight or parabolic piece of the axis, in one direction. Its clearance falls to one least value,
    /// at the waist, and rises from there.
    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        std::size_t next = 0;  ///< The sharpest left turn at its end.
        Segment site;          ///< The wall on its left; or a corner, with both ends the same.
        double waist = 0;      ///< A fraction of the link.
        double clearance = 0;  ///< At the waist.
    };

    /// The same piece in the other direction.
    static std::size_t twin(std::size_t link) { return link ^ 1U; }

    /// Of the open space within `frame`, whose sides are walls too. With an `earlier` one of like solids, the
    /// same comes of far less work.
    MedialAxis(const Solids& solids, const Box& frame, const MedialAxis* earlier = nullptr);

    Vec2 pointOn(std::size_t link, double fraction) const;
    double clearanceOn(std::size_t link, double fraction) const;

    /// The line between the nearest points of the two walls.
    Segment across(std::size_t link, double fraction) const;

    /// Where a disc that starts at `link`'s first node and fits there must stop. None if it passes.
    std::optional<double> stop(std::size_t link, double radius) const;

    /// The way from a point onto the axis, along which the clearance never falls: straight to `fraction` of
    /// `link`, and on to the link's end.
    struct Entry {
        std::size_t link = 0;
        double fraction = 0;
        double clearance = 0;  ///< At the point itself.
        Segment wall;          ///< The nearest.
    };

    /// None for a point on a wall, in a solid or outside the frame.
    std::optional<Entry> enter(Vec2 point) const;

    /// The links beside the walls whose bounds meet `box`.
    std::vector<std::size_t> linksNear(const Box& box) const;

    /// Calls `visit` with each loop that bounds the places where a disc's center fits, and a node within it.
    void traceRoom(double radius, const std::function<void(Polygon loop, std::size_t node)>& visit) const;

    std::vector<Node> nodes;
    std::vector<Link> links;
    double resolution = 1;    ///< Walls are rounded to this, a power of ten near 1e-8 of the frame's size.
    bool isRepaired = false;  ///< It was made from an earlier one.

private:
    void addLinks();
    void findWaist(std::size_t link);
    void indexByWall();
    void traceOffset(std::size_t link, double from, double to, double radius, Polygon& loop) const;

    Box frame_;
    Shore shore_;
    AxisGraph graph_;
    SegmentIndex walls_;
    Buckets<Shore::Index> linksByWall_;  ///< Those of a corner are with each of its walls.
};

/// The fraction between `inside` and `outside` at which `holds` stops being true.
double bisect(double inside, double outside, const std::function<bool(double)>& holds);

}  // namespace slipway
