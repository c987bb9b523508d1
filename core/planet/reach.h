#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/geometry/roadmap.h"
#include "core/planet/level.h"

namespace slipway::planet {

/// Why the ship cannot get at an entity.
struct Blockage {
    std::size_t entity = 0;
    std::optional<std::size_t> door;  ///< A door that stays shut, without which it could.
    Route attempt;                    ///< Through the door or the gap; straight through the rock if sealed.
    bool isOrb = false;
    bool isSealed = false;  ///< No gap leads there, however narrow.
};

/// Where the ship can go.
///
/// It is worked out as a flight: while the orb is out of reach, the ship flies to the nearest switch that it
/// can get at, and that switch's doors slide to their open positions.
struct Reach {
    enum class Verdict { NoShip, ShipStuck, TooIntricate, Known };

    static Reach of(const Level& level, const std::shared_ptr<const Solids>& terrain, const Job& job = {});

    Verdict verdict = Verdict::NoShip;

    // The rest is empty unless the verdict is Known.
    std::optional<Route> route;         ///< From the start, by way of switches, to the first orb it gets at.
    std::vector<std::size_t> switches;  ///< The entities that the route calls at, in order.
    std::vector<bool> opens;            ///< For each component: a door whose switch can be reached.
    std::vector<Blockage> blockages;    ///< For each orb, switch, fuel pod and reactor that is out of reach.
    Room room;                          ///< With every door open that opens.
};

}  // namespace slipway::planet
