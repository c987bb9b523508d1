#pragma once

#include <vector>

#include "core/submarine/dive/basin.h"
#include "core/submarine/strength/block_solver.h"

namespace slipway::submarine {

/// m³/s through so many m², under so many m of water.
double flowThrough(double area, double head);

/// The water in the rooms that a hole leads to, through the doors that are open.
class Waterways {
public:
    /// One of those rooms.
    struct Vessel {
        Region room = 0;
        std::vector<Basin::Cell> cells;
        Basin basin;
        double pumpFlow = 0;  ///< m³/s, while there is water.
        double volume = 0;    ///< m³
        double rate = 0;      ///< m³/s by which that grew in the last step.

        /// m. The height of its water or, once it is full, that to which its pressure would lift some.
        double head = 0;

        bool isFull() const { return volume > basin.capacity() * (1 - 1e-4); }
    };

    Waterways(const Submarine& boat, const Hull& hull, const Opening& hole);

    /// Lays the boat so that gravity pulls that way.
    void tilt(Vec2 down);

    /// Lets the water run, with the hole at `depth`. False, with nothing changed, if the flows do not
    /// converge.
    bool advance(double seconds, double depth);

    const std::vector<Vessel>& vessels() const { return vessels_; }

    // m³/s, in the last step.
    double inflow() const { return inflow_; }
    double pumped() const { return pumped_; }

private:
    /// An opening between vessels. The hole's comes first, and is from none.
    struct Channel {
        std::optional<std::size_t> from;
        std::size_t to;
        Opening opening;
    };

    /// A channel's flow as a straight line in the heads, near some guess at them.
    struct Line {
        double sill;         ///< m. Water below it does not push.
        double conductance;  ///< m²/s
        double fromHead;
        double toHead;
    };

    Line lineOf(const Channel& channel, const std::vector<double>& heads, double seaLevel) const;
    std::vector<double> improve(const std::vector<double>& heads, double seconds, double seaLevel);
    void settle(const std::vector<double>& heads, double seconds);

    std::vector<Vessel> vessels_;
    std::vector<Channel> channels_;
    std::optional<BlockSolver> solver_;  ///< With one node for each vessel, of which one freedom is used.
    Vec2 down_{0, 1};
    double inflow_ = 0;
    double pumped_ = 0;
};

}  // namespace slipway::submarine
