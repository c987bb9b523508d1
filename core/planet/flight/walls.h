#pragma once

#include <memory>

#include "core/navigation/clearance_map.h"
#include "core/planet/flight/doorworks.h"
#include "core/planet/flight/state.h"
#include "core/planet/model/level.h"

namespace slipway::planet {

/// The terrain as a flight meets it: the rock, and each door as far as it has slid.
class Walls {
public:
    /// Both outlive it.
    Walls(const Level& level, const Doorworks& doorworks);

    /// See `Course::useMap`.
    void useMap(std::shared_ptr<const ClearanceMap> rock) { map_ = std::move(rock); }

    const Solids& rock() const { return *rock_; }

    // As those of Solids.
    bool isSolid(Vec2 point, const FlightState& state) const;
    bool blocks(const Segment& line, const FlightState& state) const {
        return blocks(line, state, map_ ? map_->blocks(line) : std::nullopt);
    }
    /// For a caller that may know whether the rock does.
    bool blocks(const Segment& line, const FlightState& state, std::optional<bool> rockBlocks) const;
    std::optional<double> firstCrossing(const Segment& line, const FlightState& state) const;
    /// The path is that of the state's last frame. A door with a mechanism counts with all that it has swept
    /// in that frame.
    std::optional<Solids::Wall> firstTouched(const Segment& path, double radius,
                                             const FlightState& state) const;

private:
    struct MovingWall {
        const Doorworks::Works* works;
        Solids shut;  ///< It wraps unless it is hinged.
        Box bounds;   ///< While it is shut, or with a mechanism of all its way.
        bool hasMechanism;
    };

    /// Where a door is, as seen from one place.
    struct Whereabouts {
        const MovingWall& wall;
        const DoorRun& run;
        Vec2 shift;  ///< To the image of a hinged one that is nearest.

        Affine placementAt(int travel) const {
            return wall.works->door->placementAt(wall.works->shareAt(travel)).then(Affine::moving(shift));
        }
        /// To where it would be beside the door as that is drawn.
        Segment toDrawn(const Segment& line) const {
            const Affine back = placementAt(run.travel).inverse();
            return {back.ofPoint(line.from), back.ofPoint(line.to)};
        }
    };

    bool mayMeetRock(const Segment& path, double radius) const;

    /// Calls `visit` with the whereabouts of each door that may meet `box`.
    template <class Visit>
    void forEachDoorAt(const Box& box, const FlightState& state, const Visit& visit) const;

    std::shared_ptr<const Solids> rock_;
    std::shared_ptr<const ClearanceMap> map_;
    std::vector<MovingWall> doors_;
};

}  // namespace slipway::planet
