#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/navigation/lattice.h"

namespace slipway {

/// How far each point of a lattice is from the nearest wall, up to a range, and negative in a solid. It
/// settles most questions about a place or a line at a fraction of what `Solids` takes, and says when it
/// cannot.
class ClearanceMap {
public:
    ClearanceMap(const Lattice& points, double range);

    /// Filled by the even-odd rule. One of fewer than three corners stops nothing.
    void add(Polygon solid, const Job& job = {});

    const Lattice& lattice() const { return lattice_; }
    double operator[](std::size_t index) const { return values_[index]; }

    /// An estimate. Beyond the lattice it is the range.
    double at(Vec2 point) const {
        const std::optional<Lattice::Square> square = lattice_.squareAround(point);
        return square ? blended(*square, values_) : range_;
    }

    /// No wall is nearer to `point` than the size of this. It is negative in a solid, and 0 where that is
    /// not known.
    [[gnu::always_inline]] double surelyAt(Vec2 point) const {
        const std::optional<Lattice::Nearest> nearest = lattice_.nearestTo(point);
        if (!nearest) return 0;
        const double value = values_[nearest->index];
        const double across = std::abs(nearest->offset.x);
        const double along = std::abs(nearest->offset.y);
        const double off =
            std::max(across, along) + 0.42 * std::min(across, along);  // No less than its length.
        return std::copysign(std::max(std::abs(value) - (off + rounding) * lattice_.step(), 0.0), value);
    }

    /// Whether something solid lies between the ends of `line`, or none if the map cannot tell. The caller
    /// knows that nothing does within `clearAtStart` of its start. The answer holds for any end within
    /// `spread` of the line's.
    std::optional<bool> blocks(const Segment& line, double clearAtStart = 0, double spread = 0) const;

private:
    /// In steps: more than a float loses.
    static constexpr double rounding = 1e-3;

    void measureFrom(const Segment& wall);
    void markInside(const Polygon& solid, const Job& job);

    Lattice lattice_;
    double range_;
    std::vector<float> values_;
};

}  // namespace slipway
