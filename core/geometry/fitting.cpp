#include "core/geometry/fitting.h"

namespace slipway {
namespace {

/// Sums over the points, about their centroids.
struct Spread {
    Spread(std::span<const Vec2> from, std::span<const Vec2> to, std::span<const double> weights) {
        const auto weightOf = [&](std::size_t i) { return weights.empty() ? 1 : weights[i]; };
        double total = 0;
        for (std::size_t i = 0; i < from.size(); ++i) {
            total += weightOf(i);
            was += from[i] * weightOf(i);
            is += to[i] * weightOf(i);
        }
        was = was / total;
        is = is / total;
        for (std::size_t i = 0; i < from.size(); ++i) {
            const Vec2 arm = (from[i] - was) * weightOf(i);
            fromByX += (from[i] - was) * arm.x;
            fromByY += (from[i] - was) * arm.y;
            toByX += (to[i] - is) * arm.x;
            toByY += (to[i] - is) * arm.y;
        }
    }

    Affine with(Vec2 xAxis, Vec2 yAxis) const { return {xAxis, yAxis, is - xAxis * was.x - yAxis * was.y}; }

    Vec2 was;
    Vec2 is;
    Vec2 fromByX;
    Vec2 fromByY;
    Vec2 toByX;
    Vec2 toByY;
};

}  // namespace

Affine rigidFit(std::span<const Vec2> from, std::span<const Vec2> to, std::span<const double> weights) {
    const Spread spread(from, to, weights);
    const Vec2 turn = spread.toByX - perpendicular(spread.toByY);
    const Vec2 unit = turn == Vec2{} ? Vec2{1, 0} : normalized(turn);
    return spread.with(unit, perpendicular(unit));
}

Affine affineFit(std::span<const Vec2> from, std::span<const Vec2> to, std::span<const double> weights) {
    const Spread spread(from, to, weights);
    const double determinant = cross(spread.fromByX, spread.fromByY);
    if (determinant <= 1e-9 * spread.fromByX.x * spread.fromByY.y) return rigidFit(from, to, weights);
    return spread.with((spread.toByX * spread.fromByY.y - spread.toByY * spread.fromByX.y) / determinant,
                       (spread.toByY * spread.fromByX.x - spread.toByX * spread.fromByY.x) / determinant);
}

}  // namespace slipway
