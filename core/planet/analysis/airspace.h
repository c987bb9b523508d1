#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/job.h"
#include "core/navigation/roadmap.h"
#include "core/planet/analysis/shooting.h"
#include "core/planet/analysis/terrain.h"

namespace slipway::planet {

/// For each component: whether it is a door that has slid.
using OpenDoors = std::vector<bool>;

/// How far an entity has been carried by the door that it stands on.
Vec2 rideOf(const Level& level, std::size_t entity, const OpenDoors& opens);

/// A level within some limits, as its ship finds it with any doors open, and without those that are not
/// judged and can be set going. The level has a ship within them.
class Airspace {
public:
    /// The two roadmaps that both the trip and the rules about doors ask for.
    struct Built {
        std::optional<Roadmap> allShut;
        std::optional<Roadmap> allOpen;
        std::optional<Roadmap> latest;  ///< Which the next is repaired from. It may be of any other level.
    };

    /// `earlier` is what another has built for the same level and limits.
    Airspace(const Level& studied, std::shared_ptr<const Solids> allShut, const Box& within,
             const Job& running, Built earlier = {});

    const Built& built() const { return built_; }

    /// For the ship. Each that is new costs a pass over the terrain. The doors that are open are in `state`.
    Roadmap roadmap(const OpenDoors& opens, Vec2 start, DoorState state = DoorState::Open) const;
    /// The same with no doors at all.
    Roadmap doorlessRoadmap(Vec2 start) const;
    /// For an orb among the solids of the ship's roadmap. The limits are not for an orb.
    Roadmap roadmapOfOrb(const Roadmap& ships, Vec2 orb) const;

    Vec2 focusOf(std::size_t entity, const OpenDoors& opens) const {
        return level.actors[entity].focus() + rideOf(level, entity, opens);
    }
    /// The places that a shot at an entity can be aimed at.
    std::vector<Vec2> aimPointsOf(std::size_t entity, const Roadmap& roadmap, const OpenDoors& opens) const;
    bool canHit(std::size_t entity, const Roadmap& roadmap, const OpenDoors& opens) const;
    /// How near to a target counts as beside it.
    double closeRange() const { return std::min(4 * *ship.radius, shotRange(level, ship)); }
    /// A place from which nothing stands in the way of an escape. None if the limits leave no such place.
    std::optional<Vec2> skyOver(Vec2 point) const;

    /// The switches with doors that are still shut, and that can be hit.
    std::vector<std::size_t> switchesToHit(const Roadmap& roadmap, const OpenDoors& opens) const;
    OpenDoors afterThrowing(std::size_t entity, OpenDoors opens) const;
    /// True for a switch that can never be thrown too early: its doors slide into rock, and carry nothing
    /// that the ship is after.
    bool onlyOpens(std::size_t entity) const;
    /// Whether it has any that it does not leave out.
    bool hasDoors() const { return hasDoors_; }

    /// Counts work, in edges of terrain. False once there has been too much of it.
    bool spend(std::size_t roadmaps, std::size_t targets);

    const Level& level;
    const Settings ship;
    const Box limits;
    const Job& job;

private:
    void findStuckDoors();
    Roadmap build(std::shared_ptr<const Solids> solids, Vec2 start) const;
    bool canThrow(std::size_t entity, const Roadmap& roadmap, std::optional<FreeSpace>& room) const;
    bool slidesIntoRock(std::size_t door) const;

    std::shared_ptr<const Solids> allShut_;
    Box area_;
    std::optional<Vec2> skyCorner_;  ///< Where up is not mostly toward +y.
    bool isSkyAbove_ = true;
    bool hasDoors_ = false;
    std::vector<bool>
        isStuck_;  ///< For each component: a door that is not judged, but whose switches are out of reach.
    std::map<std::size_t, std::vector<std::size_t>> doorsOf_;  ///< For each switch that has any.
    std::size_t spent_ = 0;
    mutable Built built_;
};

}  // namespace slipway::planet
