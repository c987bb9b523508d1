#pragma once

#include <span>
#include <vector>

#include "core/base/job.h"
#include "core/navigation/lattice.h"

namespace slipway {

/// What the cheapest way to a goal costs from each point of a lattice, by fast marching. Unlike that of a
/// search along the lattice's lines, its slope points in any direction.
class CostField {
public:
    /// What it takes to pass one point.
    struct Toll {
        enum class Passage : std::uint8_t {
            Closed,
            Verge,  ///< A way may start here, but none leads through.
            Open,
        };

        float cost = 1;  ///< For a unit of length.
        Passage passage = Passage::Closed;
    };

    struct Goal {
        std::size_t index;
        double cost;  ///< Still to pay on arriving.
    };

    CostField(const Lattice& points, std::span<const Toll> tolls, std::span<const Goal> goals,
              const Job& job);

    // Infinite where no way leads from.
    double operator[](std::size_t index) const { return values_[index]; }
    double at(Vec2 point) const;

    /// A unit vector along the cheapest way. Zero where there is none.
    Vec2 wayAt(Vec2 point) const;

    /// The cheapest way, to where it ends. In a world that wraps it runs on across the seam.
    std::vector<Vec2> pathFrom(Vec2 point) const;

private:
    Lattice lattice_;
    std::vector<float> values_;
};

}  // namespace slipway
