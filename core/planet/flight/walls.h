#pragma once

#include <memory>

#include "core/navigation/clearance_map.h"
#include "core/planet/flight/state.h"
#include "core/planet/model/level.h"

namespace slipway::planet {

/// The terrain as a flight meets it: the rock, and each door as far as it has slid.
class Walls {
public:
    /// `switches` are the entities that a state's `switchFrames` follow.
    Walls(const Level& level, const std::vector<std::size_t>& switches);

    /// See `Course::useMap`.
    void useMap(std::shared_ptr<const ClearanceMap> rock) { map_ = std::move(rock); }

    /// From 0 to 1: how far a component has slid.
    double shareOpen(std::size_t component, const FlightState& state) const;

    bool isAnyDoorSliding(const FlightState& state) const {
        return std::ranges::any_of(state.switchFrames, [&](std::optional<int> shot) {
            return shot && state.frame - *shot < slideFrames_;
        });
    }

    /// Whether one of the switches has a door.
    bool opensAny(std::size_t opener) const {
        return std::ranges::any_of(
            doors_, [&](const SlidingDoor& door) { return openers_[door.component] == opener; });
    }

    const Solids& rock() const { return *rock_; }

    // As those of Solids.
    bool isSolid(Vec2 point, const FlightState& state) const;
    bool blocks(const Segment& line, const FlightState& state) const {
        return blocks(line, state, map_ ? map_->blocks(line) : std::nullopt);
    }
    /// For a caller that may know whether the rock does.
    bool blocks(const Segment& line, const FlightState& state, std::optional<bool> rockBlocks) const;
    std::optional<double> firstCrossing(const Segment& line, const FlightState& state) const;
    std::optional<Solids::Wall> firstTouched(const Segment& path, double radius,
                                             const FlightState& state) const;

private:
    struct SlidingDoor {
        std::size_t component;
        Solids shut;
        Box bounds;  ///< While it is shut.
        Vec2 open;
    };

    bool mayMeetRock(const Segment& path, double radius) const;

    /// Calls `visit` with each door whose bounds meet `box`, and with how far it has slid.
    template <class Visit>
    void forEachDoorAt(const Box& box, const FlightState& state, const Visit& visit) const;

    std::shared_ptr<const Solids> rock_;
    std::shared_ptr<const ClearanceMap> map_;
    std::vector<SlidingDoor> doors_;
    std::vector<std::optional<std::size_t>> openers_;  ///< For each component: its place among the switches.
    double slideFrames_;
};

}  // namespace slipway::planet
