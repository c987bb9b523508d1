#include "core/geometry/tracing.h"

#include "core/geometry/geos.h"

namespace slipway {
namespace {

using geos::context;
using geos::Geometry;

constexpr double strayPixels = 0.6;

/// Without the corners that lie in line with their neighbors.
Polygon turnsOf(const Polygon& ring) {
    Polygon turns;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Segment before = sideOf(ring, (i + ring.size() - 1) % ring.size());
        if (cross(before.vector(), sideOf(ring, i).vector()) != 0) turns.push_back(ring[i]);
    }
    return turns;
}

/// A side of one pixel is a step of a slope, which runs through its middle.
Polygon withoutStairs(const Polygon& turns) {
    Polygon smooth;
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const Segment side = sideOf(turns, i);
        if (side.length() == 1) {
            smooth.push_back(side.at(0.5));
        } else if (sideOf(turns, (i + turns.size() - 1) % turns.size()).length() > 1) {
            smooth.push_back(side.from);
        }
    }
    return smooth.size() < 3 || turns.size() == 4 ? turns : smooth;
}

}  // namespace

std::vector<Polygon> traced(std::span<const Box> runs) {
    std::vector<Geometry> boxes;
    for (const Box& run : runs) boxes.push_back(geos::polygon(cornersOf(run)));
    const Geometry pixels(
        SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), geos::collection(std::move(boxes)).get()));

    std::vector<Geometry> slopes;
    for (const GEOSGeometry* part : geos::partsOf(pixels.get(), GEOS_POLYGON)) {
        for (const Polygon& ring : geos::ringsOf(part))
            slopes.push_back(geos::polygon(withoutStairs(turnsOf(ring))));
    }
    // All together, so that none comes to cross another.
    const Geometry simple(SLIPWAY_GEOS(GEOSTopologyPreserveSimplify_r)(
        context(), geos::collection(std::move(slopes)).get(), strayPixels));
    std::vector<Polygon> outlines;
    for (const GEOSGeometry* outline : geos::partsOf(simple.get(), GEOS_POLYGON))
        outlines.push_back(geos::shellOf(outline));
    return outlines;
}

}  // namespace slipway
