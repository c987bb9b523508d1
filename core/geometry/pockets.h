#pragma once

#include <span>
#include <vector>

#include "core/geometry/polygon.h"

namespace slipway {

/// The hollows in the union of `solids` that hold `point`, the likelier one first: all of a sealed one ahead
/// of its chamber, and the chamber ahead of all of an open one. A chamber ends where the hollow narrows. Each
/// is an outline, with any islands in it. Empty where `point` is solid, or has nothing solid above it.
std::vector<Polygon> pocketsAt(std::span<const Polygon> solids, Vec2 point);

/// What to add to `solids` to fill a hollow. It reaches a hair into its walls, and not past their convex
/// hull.
std::vector<Polygon> plugsFor(std::span<const Polygon> solids, const Polygon& pocket);

}  // namespace slipway
