#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/geometry/polygon.h"

/// Where to part a shape that has holes.
namespace slipway {

/// The sides of all rings, and seams that tie each hole to what is above it and to what is below it.
/// The first ring is the shell.
std::vector<Segment> sidesAndSeams(const std::vector<Polygon>& rings);

/// The two as one, if they meet along a single run of sides and nowhere else. Both are counterclockwise.
std::optional<Polygon> joinedAtSeam(const Polygon& first, const Polygon& second);

/// Whether each of `points` lies on the outline of `piece`.
bool holdsAll(const Polygon& piece, std::span<const Vec2> points);

/// A counterclockwise `shell` around one `hole`, as a piece that holds all the `points` on the shell, and a
/// wedge from the hole to a stretch of the shell that has none. None if no such stretch has a clear view of
/// the hole.
std::optional<std::vector<Polygon>> partedBesides(std::span<const Vec2> points, const Polygon& shell,
                                                  Polygon hole);

}  // namespace slipway
