#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry/fill.h"
#include "core/geometry/polygon.h"

/// Set operations on polygons, which may cross themselves and wind either way.
///
/// Results are simple, counterclockwise and without holes: a shape with a hole comes back as pieces that
/// meet at seams between its own corners. All their corners lie on the grid of `onClippingGrid`.
namespace slipway {

inline constexpr int clippingDecimals = 4;

/// Where a corner of the input is found again in a result.
Vec2 onClippingGrid(Vec2 point);

/// None if `cutter` takes nothing from the union of `polygons`. Where it leaves one hole, the seams leave the
/// points `together`, which lie on the outline, on one piece; for that alone they may end on new corners.
std::optional<std::vector<Polygon>> subtract(std::span<const Polygon> polygons, const Polygon& cutter,
                                             std::span<const Vec2> together = {});
std::vector<Polygon> unite(std::span<const Polygon> polygons);

/// A single simple outline keeps its first corner, unless it has to be turned round. `together` is as above.
std::vector<Polygon> piecesOf(const Fill& fill, std::span<const Vec2> together = {});

/// The outlines of the union, with no seams. Each has the solid on its left, so those of holes run clockwise.
std::vector<Polygon> ringsOfUnion(std::span<const Polygon> polygons);

/// The indices of the polygons, in groups whose union is one piece.
std::vector<std::vector<std::size_t>> connectedGroups(std::span<const Polygon> polygons);

/// The largest piece that two simple polygons have in common. None if they only touch, or if it is a sliver
/// that rounding to the grid could have made.
std::optional<Polygon> overlapOf(const Polygon& a, const Polygon& b);

/// All that is within `radius` of a line through one point or more. Its sides are just that far from the
/// line, and its round parts are chords. A line that loops gives several pieces.
std::vector<Polygon> thickened(std::span<const Vec2> path, double radius);

/// The line with its corners cut off, twice over. Its ends stay.
std::vector<Vec2> smoothed(std::vector<Vec2> path);
/// A line with the fewest of the points that keeps within `tolerance` of them all.
std::vector<Vec2> simplified(std::span<const Vec2> path, double tolerance);

/// The segments with their ends rounded to whole numbers, and cut up so that they meet only at their ends.
std::vector<Segment> noded(std::span<const Segment> segments);

}  // namespace slipway
