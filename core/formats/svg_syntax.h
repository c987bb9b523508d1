#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry/affine.h"

namespace slipway::svg {

// The small languages within an SVG's attributes. Each gives none for a text that is damaged.

/// A line, or a cubic Bézier curve, from where the one before ends.
struct Stretch {
    Vec2 to;
    std::optional<std::pair<Vec2, Vec2>> controls;
};

struct Subpath {
    Vec2 start;
    std::vector<Stretch> stretches;
    bool isClosed = false;
};

/// It stops, with none, past `mostStretches`.
std::optional<std::vector<Subpath>> parsePath(const std::string& data, std::size_t mostStretches);
std::optional<Affine> parseTransform(const std::string& list);
/// In user units. `whole` is what a percentage is of.
std::optional<double> parseLength(std::string_view text, double whole);
/// The names and values in "fill: none; stroke: red".
std::vector<std::pair<std::string, std::string>> parseDeclarations(std::string_view style);

}  // namespace slipway::svg
