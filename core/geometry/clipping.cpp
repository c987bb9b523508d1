#include "core/geometry/clipping.h"

#include <array>
#include <tuple>
#include <utility>

#include "core/geometry/geos.h"
#include "core/geometry/seams.h"

namespace slipway {
namespace {

using geos::areaOf;
using geos::context;
using geos::Geometry;
using geos::ringsOf;
using geos::shellOf;

const double gridScale = std::pow(10.0, clippingDecimals);
const double gridSize = 1 / gridScale;

Geometry linesOf(std::span<const Segment> segments) {
    // GEOS is much faster on a few long lines than on many short ones.
    std::vector<Geometry> lines;
    std::vector<Vec2> run;
    for (const Segment& segment : segments) {
        if (!run.empty() && run.back() != segment.from) lines.push_back(geos::line(std::exchange(run, {})));
        if (run.empty()) run.push_back(segment.from);
        run.push_back(segment.to);
    }
    if (!run.empty()) lines.push_back(geos::line(run));
    return geos::collection(std::move(lines));
}

/// True if the areas share more than rounding to the grid could make.
bool isMoreThanSliver(const GEOSGeometry* common) {
    double area = 0;
    double perimeter = 0;
    geos::require(SLIPWAY_GEOS(GEOSArea_r)(context(), common, &area) != 0 &&
                  SLIPWAY_GEOS(GEOSLength_r)(context(), common, &perimeter) != 0);
    return area > perimeter * gridSize / 2;
}

/// The areas between lines that meet only at their ends, as far as `fill` covers them.
std::vector<Geometry> facesIn(const Geometry& net, const Fill& fill) {
    const GEOSGeometry* input = net.get();
    const Geometry faces(SLIPWAY_GEOS(GEOSPolygonize_r)(context(), &input, 1));
    std::vector<Geometry> covered;
    for (const GEOSGeometry* face : geos::partsOf(faces.get(), GEOS_POLYGON)) {
        const Vec2 inside =
            geos::pointsOf(Geometry(SLIPWAY_GEOS(GEOSPointOnSurface_r)(context(), face)).get()).front();
        if (fill.contains(inside)) covered.emplace_back(SLIPWAY_GEOS(GEOSGeom_clone_r)(context(), face));
    }
    return covered;
}

std::vector<Polygon> cutAtSeams(const GEOSGeometry* polygon, std::span<const Vec2> together) {
    std::vector<Polygon> rings = ringsOf(polygon);
    if (rings.size() == 1) return rings;

    // The union drops a seam that two holes both asked for.
    const Geometry net(SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), linesOf(sidesAndSeams(rings)).get()));
    std::vector<Polygon> pieces;
    for (const Geometry& face : facesIn(net, Fill(rings, FillRule::EvenOdd)))
        pieces.push_back(shellOf(face.get()));
    const auto holdsThem = [&](const Polygon& piece) { return holdsAll(piece, together); };
    if (rings.size() > 2 || std::ranges::any_of(pieces, holdsThem)) return pieces;
    return partedBesides(together, rings[0], rings[1]).value_or(pieces);
}

Geometry unionOf(std::span<const Polygon> polygons) {
    std::vector<Geometry> areas;
    for (const Polygon& polygon : polygons) areas.push_back(areaOf(polygon));
    return Geometry(
        SLIPWAY_GEOS(GEOSUnaryUnionPrec_r)(context(), geos::collection(std::move(areas)).get(), gridSize));
}

std::vector<Polygon> piecesOf(const Geometry& area, std::span<const Vec2> together = {}) {
    std::vector<Polygon> pieces;
    for (const GEOSGeometry* part : geos::partsOf(area.get(), GEOS_POLYGON)) {
        for (Polygon& piece : cutAtSeams(part, together)) pieces.push_back(std::move(piece));
    }
    return pieces;
}

}  // namespace

Vec2 onClippingGrid(Vec2 point) {
    // GEOS rounds halves up, not away from zero.
    return Vec2{std::floor(point.x * gridScale + 0.5), std::floor(point.y * gridScale + 0.5)} / gridScale;
}

std::optional<std::vector<Polygon>> subtract(std::span<const Polygon> polygons, const Polygon& cutter,
                                             std::span<const Vec2> together) {
    const Geometry whole = polygons.size() == 1 ? areaOf(polygons.front()) : unionOf(polygons);
    const Geometry hole = areaOf(cutter);

    const Geometry common(SLIPWAY_GEOS(GEOSIntersection_r)(context(), whole.get(), hole.get()));
    if (!std::ranges::any_of(geos::partsOf(common.get(), GEOS_POLYGON), isMoreThanSliver))
        return std::nullopt;
    const Geometry rest(SLIPWAY_GEOS(GEOSDifferencePrec_r)(context(), whole.get(), hole.get(), gridSize));
    return piecesOf(rest, together);
}

std::vector<Polygon> unite(std::span<const Polygon> polygons) {
    return piecesOf(unionOf(polygons));
}

std::vector<Polygon> piecesOf(const Fill& fill, std::span<const Vec2> together) {
    if (fill.outlines().size() == 1) {
        Polygon corners;
        for (const Vec2 corner : fill.outlines().front()) corners.push_back(onClippingGrid(corner));
        corners = withoutRepeats(std::move(corners));
        if (isFlat(corners)) return {};
        corners = counterclockwise(std::move(corners));
        if (!findSelfIntersection(corners)) return {corners};
    }
    const Geometry net(
        SLIPWAY_GEOS(GEOSUnaryUnionPrec_r)(context(), linesOf(sidesOf(fill.outlines())).get(), gridSize));
    return piecesOf(
        Geometry(SLIPWAY_GEOS(GEOSUnaryUnion_r)(context(), geos::collection(facesIn(net, fill)).get())),
        together);
}

std::vector<Polygon> ringsOfUnion(std::span<const Polygon> polygons) {
    const Geometry all = unionOf(polygons);
    std::vector<Polygon> rings;
    for (const GEOSGeometry* part : geos::partsOf(all.get(), GEOS_POLYGON))
        std::ranges::move(ringsOf(part), std::back_inserter(rings));
    return rings;
}

std::vector<std::vector<std::size_t>> connectedGroups(std::span<const Polygon> polygons) {
    const Geometry all = unionOf(polygons);
    const std::vector<const GEOSGeometry*> parts = geos::partsOf(all.get(), GEOS_POLYGON);
    std::vector<std::vector<std::size_t>> groups(parts.size());
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        const Geometry area = areaOf(polygons[i]);
        const Geometry inside(SLIPWAY_GEOS(GEOSPointOnSurface_r)(context(), area.get()));
        const auto part = std::ranges::find_if(parts, [&](const GEOSGeometry* candidate) {
            return geos::answer(SLIPWAY_GEOS(GEOSIntersects_r)(context(), candidate, inside.get()));
        });
        if (part != parts.end()) groups[static_cast<std::size_t>(part - parts.begin())].push_back(i);
    }
    return groups;
}

std::optional<Polygon> overlapOf(const Polygon& a, const Polygon& b) {
    const Geometry common(
        SLIPWAY_GEOS(GEOSIntersection_r)(context(), geos::polygon(a).get(), geos::polygon(b).get()));
    std::optional<Polygon> largest;
    for (const GEOSGeometry* part : geos::partsOf(common.get(), GEOS_POLYGON)) {
        if (!isMoreThanSliver(part)) continue;
        Polygon shell = shellOf(part);
        if (!largest || signedArea(shell) > signedArea(*largest)) largest = std::move(shell);
    }
    return largest;
}

std::vector<Polygon> thickened(std::span<const Vec2> path, double radius) {
    constexpr int chordsOfQuarter = 4;
    const Geometry line = path.size() > 1 ? geos::line(path) : geos::line(std::array{path[0], path[0]});
    const Geometry area(SLIPWAY_GEOS(GEOSBuffer_r)(context(), line.get(), radius, chordsOfQuarter));
    return piecesOf(Geometry(SLIPWAY_GEOS(GEOSUnaryUnionPrec_r)(context(), area.get(), gridSize)));
}

std::vector<Vec2> smoothed(std::vector<Vec2> path) {
    for (int round = 0; round < 2 && path.size() > 2; ++round) {
        std::vector<Vec2> finer{path.front()};
        for (std::size_t i = 1; i + 1 < path.size(); ++i)
            finer.insert(finer.end(), {lerp(path[i], path[i - 1], 0.25), lerp(path[i], path[i + 1], 0.25)});
        finer.push_back(path.back());
        path = std::move(finer);
    }
    return path;
}

std::vector<Vec2> simplified(std::span<const Vec2> path, double tolerance) {
    if (path.size() < 3) return {path.begin(), path.end()};
    const Geometry line(
        SLIPWAY_GEOS(GEOSTopologyPreserveSimplify_r)(context(), geos::line(path).get(), tolerance));
    return geos::pointsOf(line.get());
}

std::vector<Segment> noded(std::span<const Segment> segments) {
    const Geometry net(SLIPWAY_GEOS(GEOSUnaryUnionPrec_r)(context(), linesOf(segments).get(), 1));
    std::vector<Segment> pieces;
    for (const GEOSGeometry* line : geos::partsOf(net.get(), GEOS_LINESTRING)) {
        const std::vector<Vec2> points = geos::pointsOf(line);
        for (std::size_t i = 1; i < points.size(); ++i) pieces.push_back({points[i - 1], points[i]});
    }
    return pieces;
}

}  // namespace slipway
