#pragma once

#include "core/geometry/polygon.h"

namespace slipway::planet {

/// Keeps the numbers that edits write short.

/// The most decimals that an edit gives a coordinate.
inline constexpr int coordinateDecimals = 4;

/// How far an edit may shift a point that it keeps in place, so that its fraction stays a short decimal.
inline constexpr double spotTolerance = 1e-7;

/// A short decimal that a file can hold.
double tidy(double coordinate);
Vec2 tidy(Vec2 point);

/// The shortest decimal that names the spot on `edge` nearest to `point`, to within `tolerance`.
double fractionAt(const Segment& edge, Vec2 point, double tolerance = spotTolerance);

}  // namespace slipway::planet
