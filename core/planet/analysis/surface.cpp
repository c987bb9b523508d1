#include "core/planet/analysis/surface.h"

#include <algorithm>

#include "core/geometry/clipping.h"

namespace slipway::planet {
namespace {

/// The heights at which rock reaches an end of a world that wraps, each from its least to its greatest.
using Stretches = std::vector<std::pair<double, double>>;

bool liesAt(const Segment& side, double x) {
    return side.from.x == x && side.to.x == x;
}

Stretches stretchesAt(const std::vector<Polygon>& rings, double x) {
    Stretches stretches;
    for (const Segment& side : sidesOf(rings)) {
        if (liesAt(side, x)) stretches.emplace_back(std::minmax(side.from.y, side.to.y));
    }
    std::ranges::sort(stretches);
    return stretches;
}

/// The pieces of an upright side that no rock lies against, in its own direction.
std::vector<Segment> uncoveredOf(const Segment& side, const Stretches& covered) {
    std::vector<Segment> pieces;
    double low = std::min(side.from.y, side.to.y);
    const double high = std::max(side.from.y, side.to.y);
    const auto addUpTo = [&](double top) {
        if (top > low) pieces.push_back({{side.from.x, low}, {side.from.x, top}});
    };
    for (const auto& [bottom, top] : covered) {
        addUpTo(std::min(bottom, high));
        low = std::max(low, top);
    }
    addUpTo(high);
    if (side.from.y < side.to.y) return pieces;
    std::ranges::reverse(pieces);
    for (Segment& piece : pieces) std::swap(piece.from, piece.to);
    return pieces;
}

/// `sides` are what is left of one ring, in its order.
void addChains(const std::vector<Segment>& sides, std::vector<Chain>& chains) {
    std::vector<Chain> runs;
    for (const Segment& side : sides) {
        if (runs.empty() || runs.back().points.back() != side.from) runs.push_back({{side.from}, false});
        runs.back().points.push_back(side.to);
    }
    if (!runs.empty() && runs.back().points.back() == runs.front().points.front()) {
        runs.back().points.pop_back();
        runs.back().isClosed = runs.size() == 1;
        if (runs.size() > 1) {
            runs.back().points.insert(runs.back().points.end(), runs.front().points.begin(),
                                      runs.front().points.end());
            runs.erase(runs.begin());
        }
    }
    chains.insert(chains.end(), runs.begin(), runs.end());
}

}  // namespace

std::vector<Chain> surfaceOf(const Level& level) {
    std::vector<Polygon> rock;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        if (!level.planet.components[i].door) rock.push_back(level.outlines[i].corners);
    }
    const std::vector<Polygon> rings = ringsOfUnion(rock);

    const bool wraps = level.wrap().has_value();
    const double left = onClippingGrid(level.bounds.min).x;
    const double right = onClippingGrid(level.bounds.max).x;
    const Stretches beyondLeft = wraps ? stretchesAt(rings, right) : Stretches();
    const Stretches beyondRight = wraps ? stretchesAt(rings, left) : Stretches();
    std::vector<Chain> chains;
    for (const Polygon& ring : rings) {
        std::vector<Segment> sides;
        for (const Segment& side : sidesOf({ring})) {
            if (liesAt(side, left) || liesAt(side, right)) {
                std::ranges::copy(uncoveredOf(side, liesAt(side, left) ? beyondLeft : beyondRight),
                                  std::back_inserter(sides));
            } else {
                sides.push_back(side);
            }
        }
        addChains(sides, chains);
    }
    return chains;
}

}  // namespace slipway::planet
