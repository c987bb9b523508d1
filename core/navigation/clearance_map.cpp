#include "core/navigation/clearance_map.h"

#include <algorithm>

namespace slipway {

ClearanceMap::ClearanceMap(const Lattice& points, double range)
    : lattice_(points), range_(range), values_(points.size(), static_cast<float>(range)) {}

void ClearanceMap::add(Polygon solid, const Job& job) {
    if (solid.size() < 3) return;
    if (const std::optional<Wrap>& wrap = lattice_.wrap()) {
        const Vec2 center = boundsOf(solid).center();
        solid = moved(std::move(solid), wrap->inside(center) - center);
    }
    for (std::size_t side = 0; side < solid.size(); ++side) {
        job.throwIfCancelled();
        measureFrom(sideOf(solid, side));
    }
    markInside(solid, job);
}

void ClearanceMap::measureFrom(const Segment& wall) {
    Box near = lattice_.area().grown(range_);
    if (lattice_.wrap()) near.include(Box::around({wall.from.x, near.min.y}, {wall.to.x, near.min.y}));
    const auto part = clip(wall, near);
    if (!part) return;

    // In pieces, since the bounds of a long slanting wall hold far more than what is near it.
    const auto [first, last] = *part;
    const int pieces = 1 + static_cast<int>((last - first) * wall.length() / (2 * range_));
    for (int i = 0; i < pieces; ++i) {
        const Box bounds = Box::around(wall.at(std::lerp(first, last, static_cast<double>(i) / pieces)),
                                       wall.at(std::lerp(first, last, (i + 1.0) / pieces)));
        lattice_.forEachIn(bounds.grown(range_), [&](std::size_t index, Vec2 point) {
            float& value = values_[index];
            value =
                std::copysign(std::min(std::abs(value), static_cast<float>(wall.distanceTo(point))), value);
        });
    }
}

void ClearanceMap::markInside(const Polygon& solid, const Job& job) {
    std::vector<std::pair<double, double>> crossings;  // The y of a row, and the x at which a side meets it.
    for (std::size_t side = 0; side < solid.size(); ++side) {
        job.throwIfCancelled();
        const Segment wall = sideOf(solid, side);
        const Lattice::Span span = lattice_.spanOf(wall.bounds().grown(lattice_.step()));
        for (int row = span.firstRow; row <= span.lastRow; ++row) {
            const double y = lattice_.pointAt(0, row).y;
            if ((wall.from.y > y) != (wall.to.y > y))
                crossings.emplace_back(y, wall.at((y - wall.from.y) / wall.vector().y).x);
        }
    }
    std::ranges::sort(crossings);
    const double halfStep = lattice_.step() / 2;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        const auto [y, left] = crossings[i];
        lattice_.forEachIn({{left, y - halfStep}, {crossings[i + 1].second, y + halfStep}},
                           [&](std::size_t index, Vec2) { values_[index] = -std::abs(values_[index]); });
    }
}

std::optional<bool> ClearanceMap::blocks(const Segment& line, double clearAtStart, double spread) const {
    // Past this, an exact answer is the cheaper.
    constexpr int mostSteps = 64;

    const double size = line.length();
    const Vec2 along = normalized(line.vector());
    if (size <= spread) return std::nullopt;
    // The lines to all those ends part by this much for each unit of this one.
    const double parting = spread / size;
    bool isSure = true;
    double gone = clearAtStart / (1 + parting);
    for (int steps = 0; gone < size; ++steps) {
        if (steps == mostSteps) return std::nullopt;
        const double clear = surelyAt(line.from + along * gone);
        if (clear < -parting * gone) return true;
        const double free = (clear - parting * gone) / (1 + parting);
        isSure = isSure && free > lattice_.step() / 10;
        gone += isSure ? free : std::max(free, lattice_.step());
    }
    return isSure ? std::optional(false) : std::nullopt;
}

}  // namespace slipway
