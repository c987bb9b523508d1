#include "core/navigation/lattice.h"

#include <algorithm>

namespace slipway {

Lattice::Lattice(const Box& area, const std::optional<Wrap>& wrap, double spacing, std::size_t mostPoints)
    : wrap_(wrap), origin_{wrap ? wrap->left : area.min.x, area.min.y} {
    const Vec2 extent{wrap ? wrap->width : area.size().x, area.size().y};
    const auto most = static_cast<double>(mostPoints);
    step_ =
        std::max({spacing, std::sqrt(extent.x * extent.y / most), 2 * std::max(extent.x, extent.y) / most});
    columns_ = static_cast<int>(std::ceil(extent.x / step_)) + (wrap ? 0 : 1);
    if (wrap) step_ = extent.x / columns_;
    // A sliver of a world that wraps is charted only in part.
    rows_ = static_cast<int>(std::min(std::ceil(extent.y / step_), 2 * most / columns_)) + 1;
    density_ = 1 / step_;
}

Lattice::Span Lattice::spanOf(const Box& box) const {
    const Vec2 least = coordinatesOf(box.min);
    const Vec2 most = coordinatesOf(box.max);
    const double beyond = wrap_ ? 2.0 * columns_ : 0;
    const auto first = [](double at, double from, double count) {
        return static_cast<int>(std::clamp(std::ceil(at), from, count));
    };
    const auto last = [](double at, double from, double count) {
        return static_cast<int>(std::clamp(std::floor(at), from - 1, count - 1));
    };
    return {first(least.x, -beyond, columns_ + beyond), last(most.x, -beyond, columns_ + beyond),
            first(least.y, 0, rows_), last(most.y, 0, rows_)};
}

}  // namespace slipway
