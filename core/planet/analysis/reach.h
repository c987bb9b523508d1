#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/planet/analysis/airspace.h"
#include "core/planet/analysis/trip.h"

namespace slipway::planet {

/// What keeps the ship from an entity, or an orb from the sky.
struct Blockage {
    enum class What { ShipToEntity, OrbAtItsSeat, OrbToShip, WayOut };

    std::size_t entity = 0;
    What what = What::ShipToEntity;
    bool losesLevel = false;
    std::optional<std::size_t> door;  ///< One that is in the way as it stands, and without which it could.
    Route attempt;                    ///< Through the door or the gap; straight through the rock if sealed.
    double radius = 0;                ///< Of the ship or the orb, whichever does not get through.
    bool isSealed = false;            ///< No gap leads there, however narrow.
    std::optional<std::size_t> cave;  ///< A number for the space that it is sealed in.
};

/// Where the ship can go, and whether it can bring an orb out, by geometry alone.
struct Reach {
    enum class Status { NoShip, ShipStuck, TooIntricate, Known };
    /// What the ship has to leave, for its start or on its trip.
    enum class Leaves { Nothing, TheTerrain, SetBounds };

    /// `earlier` is any roadmap of a like level, and only saves work.
    static Reach of(const Level& level, const std::shared_ptr<const Solids>& terrain, const Job& job,
                    std::optional<Roadmap> earlier);

    Status status = Status::NoShip;

    // The rest is empty unless the status is Known.
    Leaves leaves = Leaves::Nothing;
    Box limits;                       ///< Within which all this holds.
    Trip trip;                        ///< One that escapes, or else the one that gets furthest.
    std::optional<Route> route;       ///< From the start, by way of switches, to an orb.
    std::optional<Route> wayOut;      ///< From there to the sky.
    OpenDoors opens;                  ///< Those of the trip, and then all whose switch can be hit.
    std::vector<Blockage> blockages;  ///< The one that loses the level comes first.
    FreeSpace freeSpace;              ///< With those doors open.
    Airspace::Built roadmaps;
};

}  // namespace slipway::planet
