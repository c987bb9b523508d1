#include "core/geometry/convex.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/geometry/geos.h"

namespace slipway {
namespace {

using SideKey = std::tuple<double, double, double, double>;

SideKey keyOf(const Segment& side) {
    return {side.from.x, side.from.y, side.to.x, side.to.y};
}

/// Without the corners in line with their neighbors. None if it is not convex.
std::optional<Polygon> trueCornersOf(const Polygon& ring) {
    constexpr double leastTurn = 1e-9;  // Its sine.
    Polygon corners;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 in = normalized(sideOf(ring, (i + ring.size() - 1) % ring.size()).vector());
        const Vec2 out = normalized(sideOf(ring, i).vector());
        if (cross(in, out) < -leastTurn) return std::nullopt;
        if (cross(in, out) > leastTurn || dot(in, out) < 0) corners.push_back(ring[i]);
    }
    return corners;
}

/// `first` has the side, and `second` has it the other way.
Polygon joinedAt(const Segment& side, Polygon first, Polygon second) {
    std::rotate(first.begin(), std::ranges::find(first, side.to), first.end());
    std::rotate(second.begin(), std::ranges::find(second, side.from), second.end());
    first.insert(first.end(), second.begin() + 1, second.end() - 1);
    return first;
}

}  // namespace

std::vector<Polygon> trianglesOf(const Polygon& outline) {
    const geos::Geometry mesh(
        SLIPWAY_GEOS(GEOSConstrainedDelaunayTriangulation_r)(geos::context(), geos::areaOf(outline).get()));
    std::vector<Polygon> triangles;
    for (const GEOSGeometry* triangle : geos::partsOf(mesh.get(), GEOS_POLYGON)) {
        if (Polygon corners = geos::shellOf(triangle); !isFlat(corners))
            triangles.push_back(std::move(corners));
    }
    return triangles;
}

// The method of Hertel and Mehlhorn, with the longest diagonals taken out first.
std::vector<Polygon> convexPiecesOf(std::vector<Polygon> triangles, std::size_t mostCorners) {
    std::vector<Polygon> pieces = std::move(triangles);
    std::map<SideKey, std::size_t> owners;
    std::vector<Segment> diagonals;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        for (const Segment& side : sidesOf({pieces[piece]})) {
            owners[keyOf(side)] = piece;
            if (owners.contains(keyOf({side.to, side.from}))) diagonals.push_back(side);
        }
    }
    std::ranges::stable_sort(diagonals, std::greater(), &Segment::length);

    for (const Segment& diagonal : diagonals) {
        const std::size_t kept = owners.at(keyOf(diagonal));
        const std::size_t taken = owners.at(keyOf({diagonal.to, diagonal.from}));
        if (kept == taken || pieces[kept].size() + pieces[taken].size() - 2 > mostCorners) continue;
        Polygon joined = joinedAt(diagonal, pieces[kept], pieces[taken]);
        if (!trueCornersOf(joined)) continue;
        for (const Segment& side : sidesOf({std::exchange(pieces[taken], {})})) owners[keyOf(side)] = kept;
        pieces[kept] = std::move(joined);
    }
    std::erase_if(pieces, [](const Polygon& piece) { return piece.empty(); });
    for (Polygon& piece : pieces) {
        if (const std::optional<Polygon> corners = trueCornersOf(piece); corners && corners->size() >= 3)
            piece = *corners;
    }
    return pieces;
}

}  // namespace slipway
