#pragma once

#include <vector>

#include "core/submarine/analysis/floating.h"

namespace slipway::submarine {

/// A room as a vessel for water, in a boat that lies at some tilt. Heights are in m, against the pull of
/// gravity.
class Basin {
public:
    struct Cell {
        Vec2 center;
        bool addsWeight = true;  ///< False in a part that displaces water already when its room is flooded.
    };

    /// `down` is of unit length. Each cell holds 1 m³, over a height of 1 m.
    Basin(const std::vector<Cell>& cells, Vec2 down);

    double bottom() const { return marks_.front().height; }
    double top() const { return marks_.back().height; }
    double capacity() const { return marks_.back().volume; }

    /// m³. Negative below the bottom, as if the room went on.
    double volumeAt(double height) const;

    /// m². Zero in a full room.
    double surfaceAt(double height) const;

    double heightOf(double volume) const;

    /// The buoyancy that the boat loses by so much water. Every m³ counts, until the cells that add weight
    /// are full.
    Weight weightOf(double volume) const;

private:
    /// Where the surface changes its size.
    struct Mark {
        double height = 0;
        double volume = 0;
        double surface = 0;  ///< From here up.
        double mass = 0;     ///< kg, in the cells below that add weight.
        Vec2 moment;
    };

    /// The mark below, of those that have another above them.
    std::size_t markUnder(double value, double Mark::*measure) const;

    std::vector<Mark> marks_;
};

inline double heightAlong(Vec2 down, Vec2 point) {
    return -dot(point, down);
}

}  // namespace slipway::submarine
