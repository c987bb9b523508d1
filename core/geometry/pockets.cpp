#include "core/geometry/pockets.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/geometry/direction.h"
#include "core/geometry/geos.h"
#include "core/geometry/spatial_index.h"

namespace slipway {
namespace {

using geos::context;
using geos::Geometry;

/// A way out is no part of a chamber once it is narrower than this share of the chamber.
constexpr double neckShare = 0.7;
/// In radii of the neck: how far a chamber reaches from its core. The spare takes in the bumps of its walls.
constexpr double chamberReach = 1.15;
/// A corner or a dead end of less than this share of a chamber's area is part of it.
constexpr double nookShare = 0.3;
constexpr int pocketChords = 4;

Geometry solidUnion(std::span<const Polygon> solids) {
    std::vector<Geometry> areas;
    for (const Polygon& solid : solids) areas.push_back(geos::areaOf(solid));
    return Geometry(SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), geos::collection(std::move(areas)).get()));
}

Geometry grownBy(const GEOSGeometry* area, double margin) {
    return Geometry(SLIPWAY_GEOS(GEOSBuffer_r)(context(), area, margin, pocketChords));
}

Polygon outlineOfPocket(const GEOSGeometry* pocket) {
    return withoutRepeats(mapped(geos::shellOf(pocket), {}));
}

/// Null if no part has it.
const GEOSGeometry* partWith(const Geometry& area, Vec2 point) {
    const Geometry spot(SLIPWAY_GEOS(GEOSGeom_createPointFromXY_r)(context(), point.x, point.y));
    for (const GEOSGeometry* part : geos::partsOf(area.get(), GEOS_POLYGON)) {
        if (geos::answer(SLIPWAY_GEOS(GEOSIntersects_r)(context(), part, spot.get()))) return part;
    }
    return nullptr;
}

bool touches(const GEOSGeometry* area, const GEOSGeometry* other) {
    double away = 0;
    geos::require(SLIPWAY_GEOS(GEOSDistance_r)(context(), area, other, &away) != 0);
    return away < 1e-6;
}

/// Climbs from `point` to where the walls are farthest, and returns that place with their distance.
std::pair<Vec2, double> middleNear(const GEOSGeometry* pocket, Vec2 point) {
    const SegmentIndex walls(sidesOf(geos::ringsOf(pocket)));
    const auto clearance = [&](Vec2 at) { return walls.segments()[*walls.nearest(at)].distanceTo(at); };
    constexpr int mostSteps = 200;
    constexpr int headings = 16;
    for (int step = 0; step < mostSteps; ++step) {
        const Vec2 from = point;
        for (int heading = 0; heading < headings; ++heading) {
            const Vec2 next =
                from + Direction::fromDegrees(360.0 * heading / headings).unit() * (clearance(from) / 4);
            if (clearance(next) > 1.01 * clearance(point)) point = next;
        }
        if (point == from) break;
    }
    return {point, clearance(point)};
}

/// Empty if `point` is in a neck.
Polygon chamberOf(const GEOSGeometry* pocket, const GEOSGeometry* mouths, Vec2 point) {
    const std::pair<Vec2, double> middle = middleNear(pocket, point);
    const double neck = neckShare * middle.second;
    const Geometry cores = grownBy(pocket, -neck);
    const GEOSGeometry* core = partWith(cores, middle.first);
    if (!core) return {};
    const Geometry reach = grownBy(core, chamberReach * neck);
    const Geometry reached(SLIPWAY_GEOS(GEOSIntersection_r)(context(), pocket, reach.get()));
    const GEOSGeometry* room = partWith(reached, middle.first);
    if (!room) return {};

    std::vector<Geometry> parts;
    parts.push_back(grownBy(room, 1e-6));
    const double largestNook = nookShare * signedArea(geos::shellOf(room));
    const Geometry rest(SLIPWAY_GEOS(GEOSDifference_r)(context(), pocket, reach.get()));
    for (const GEOSGeometry* nook : geos::partsOf(rest.get(), GEOS_POLYGON)) {
        if (signedArea(geos::shellOf(nook)) < largestNook && touches(nook, room) && !touches(nook, mouths))
            parts.push_back(grownBy(nook, 1e-6));
    }
    const Geometry all(SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), geos::collection(std::move(parts)).get()));
    const GEOSGeometry* chamber = partWith(all, point);
    return chamber ? outlineOfPocket(chamber) : Polygon();
}

}  // namespace

std::vector<Polygon> pocketsAt(std::span<const Polygon> solids, Vec2 point) {
    const Segment upward{point, {point.x, limits::magnitude}};
    const auto isRoof = [&](const Segment& side) { return crossing(side, upward).has_value(); };
    if (std::ranges::none_of(sidesOf({solids.begin(), solids.end()}), isRoof)) return {};

    const Geometry rock = solidUnion(solids);
    const Geometry hull(SLIPWAY_GEOS(GEOSConvexHull_r)(context(), rock.get()));
    const Geometry air(SLIPWAY_GEOS(GEOSDifference_r)(context(), hull.get(), rock.get()));
    const GEOSGeometry* pocket = partWith(air, point);
    if (!pocket) return {};

    const Geometry rim(SLIPWAY_GEOS(GEOSBoundary_r)(context(), hull.get()));
    std::vector<Polygon> found{outlineOfPocket(pocket)};
    const Polygon chamber = chamberOf(pocket, rim.get(), point);
    if (!chamber.empty() && signedArea(chamber) < 0.99 * signedArea(found.front()))
        found.insert(touches(pocket, rim.get()) ? found.begin() : found.end(), chamber);
    return found;
}

std::vector<Polygon> plugsFor(std::span<const Polygon> solids, const Polygon& pocket) {
    constexpr double hair = 0.001;
    constexpr double mitreLimit = 4;
    const Geometry hull(SLIPWAY_GEOS(GEOSConvexHull_r)(context(), solidUnion(solids).get()));
    const Geometry grown(SLIPWAY_GEOS(GEOSBufferWithStyle_r)(
        context(), geos::areaOf(pocket).get(), hair, 1, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, mitreLimit));
    const Geometry inside(SLIPWAY_GEOS(GEOSIntersection_r)(context(), grown.get(), hull.get()));
    std::vector<Polygon> plugs;
    for (const GEOSGeometry* part : geos::partsOf(inside.get(), GEOS_POLYGON))
        plugs.push_back(geos::shellOf(part));
    return plugs;
}

}  // namespace slipway
