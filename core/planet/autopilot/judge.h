#pragma once

#include "core/planet/autopilot/guide.h"
#include "core/planet/autopilot/scale.h"

namespace slipway::planet {

/// What a search cares about. Searches of different tempers get stuck in different places. Costs are in units
/// of a guide's way, for the built-in ship.
struct Temper {
    double lookAheadSeconds;      ///< It values speed along the way by where that leads in this time.
    double haste;                 ///< The cost of a second.
    double thrift;                ///< The cost of a second of fuel.
    double caution;               ///< The cost of each unit by which it could not stop in time.
    double curiosity;             ///< The cost of each earlier visit to the same situation.
    double restlessness;          ///< The same for the same place, by the root of their number.
    double holdShare;             ///< Of the usual time for which the keys are held.
    bool shootsCreatures = true;  ///< Nothing says whether that helps or harms.
};

/// One flight of a search.
struct Contender {
    FlightState state;
    std::size_t stage = 0;
    int shotLandsAt = 0;      ///< The frame. It fires one shot at a time.
    bool aimsAtStop = false;  ///< With that shot.
};

/// Digests of a flight's cells, in ever coarser grids over the states.
struct Likeness {
    std::uint64_t twin = 0;       ///< Of two that share it, one is enough.
    std::uint32_t situation = 0;  ///< Place, velocity and swing, roughly.
    std::uint32_t district = 0;   ///< The place alone.
};

/// Says how promising a flight is, and which others it is like.
class Judge {
public:
    /// The references outlive it.
    Judge(const Course& course, const Guide& guide, const Temper& temper)
        : course_(course), guide_(guide), temper_(temper), scale_(course) {}

    /// Of its way, with something for each stop. Infinite for a flight that has ended or gone astray.
    double leftFor(const Contender& contender) const;

    /// The less, the better. It starts from `left`, which is finite.
    double costOf(const Contender& contender, double left) const;

    Likeness likenessOf(const Contender& contender) const;

private:
    const Course& course_;
    const Guide& guide_;
    const Temper& temper_;
    Scale scale_;
};

/// How far the ship and its orb would still go after meeting a wall, if it turned round now and braked with
/// all its thrust. 0 if it would stop in time.
double overshootOf(const Course& course, const FlightState& state, const ClearanceMap& room);

}  // namespace slipway::planet
