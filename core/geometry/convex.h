#pragma once

#include <vector>

#include "core/geometry/polygon.h"

namespace slipway {

/// They cover the outline by the even-odd rule, and run counterclockwise. They have no corners but its own,
/// and its crossings.
std::vector<Polygon> trianglesOf(const Polygon& outline);

/// Joins neighbors among counterclockwise triangles for as long as the result is convex and has at most
/// `mostCorners`.
std::vector<Polygon> convexPiecesOf(std::vector<Polygon> triangles, std::size_t mostCorners);

}  // namespace slipway
