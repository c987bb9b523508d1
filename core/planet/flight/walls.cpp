#include "core/planet/flight/walls.h"

#include <algorithm>

#include "core/planet/analysis/terrain.h"

namespace slipway::planet {

Walls::Walls(const Level& level, const Doorworks& doorworks)
    : rock_(terrainOf(level, [](std::size_t) { return DoorState::Gone; })) {
    for (const Doorworks::Works& works : doorworks.doors()) {
        const Outline& outline = level.outlines[works.component];
        const bool hasMechanism = works.door->hasMechanism();
        doors_.push_back(
            {&works, Solids({outline.corners}, works.door->mechanism.hinge ? std::nullopt : level.wrap()),
             hasMechanism ? works.door->sweep(outline.bounds) : outline.bounds, hasMechanism});
    }
}

template <class Visit>
void Walls::forEachDoorAt(const Box& box, const FlightState& state, const Visit& visit) const {
    for (std::size_t i = 0; i < doors_.size(); ++i) {
        const MovingWall& door = doors_[i];
        const DoorRun& run = state.doors[i];
        const Vec2 slide =
            door.hasMechanism ? Vec2() : door.works->door->open * door.works->shareAt(run.travel);
        const Vec2 center = door.bounds.center() + slide;
        const Vec2 toImage = rock_->wrap ? rock_->wrap->nearestImage(center, box.center()) - center : Vec2();
        const Vec2 shift = toImage + slide;
        // A little more, for what rounding takes.
        if (Box{door.bounds.min + shift, door.bounds.max + shift}.grown(1e-6).meets(box))
            visit(Whereabouts{door, run, door.shut.wrap ? Vec2() : toImage});
    }
}

inline bool Walls::mayMeetRock(const Segment& path, double radius) const {
    if (!map_) return true;
    // From its start, which was known a frame ago, so that the processor need not wait for this frame's move.
    const double room = std::abs(map_->surelyAt(path.from)) - radius;
    return room <= 0 || room * room <= dot(path.vector(), path.vector());
}

bool Walls::isSolid(Vec2 point, const FlightState& state) const {
    bool isIn = rock_->isSolid(point);
    forEachDoorAt({point, point}, state, [&](const Whereabouts& door) {
        isIn = isIn || door.wall.shut.isSolid(door.toDrawn({point, point}).to);
    });
    return isIn;
}

bool Walls::blocks(const Segment& line, const FlightState& state, std::optional<bool> rockBlocks) const {
    if (rockBlocks ? *rockBlocks : rock_->blocks(line)) return true;
    bool isBlocked = false;
    forEachDoorAt(line.bounds(), state, [&](const Whereabouts& door) {
        isBlocked = isBlocked || door.wall.shut.blocks(door.toDrawn(line));
    });
    return isBlocked;
}

std::optional<double> Walls::firstCrossing(const Segment& line, const FlightState& state) const {
    std::optional<double> first = mayMeetRock(line, 0) ? rock_->firstCrossing(line) : std::nullopt;
    forEachDoorAt(line.bounds(), state, [&](const Whereabouts& door) {
        if (const auto at = door.wall.shut.firstCrossing(door.toDrawn(line)); at && *at < first.value_or(2))
            first = at;
    });
    return first;
}

std::optional<Solids::Wall> Walls::firstTouched(const Segment& path, double radius,
                                                const FlightState& state) const {
    std::optional<Solids::Wall> first =
        mayMeetRock(path, radius) ? rock_->firstTouched(path, radius) : std::nullopt;
    forEachDoorAt(path.bounds().grown(radius), state, [&](const Whereabouts& door) {
        Segment way = door.toDrawn(path);
        if (door.wall.hasMechanism)
            way.from = door.placementAt(door.run.travelBefore).inverse().ofPoint(path.from);
        const std::optional<Solids::Wall> found = door.wall.shut.firstTouched(way, radius);
        if (!found) return;
        const Affine placement = door.placementAt(door.run.travel);
        const Solids::Wall wall{
            {placement.ofPoint(found->segment.from), placement.ofPoint(found->segment.to)},
            door.wall.works->component,
            found->side};
        const auto rankOf = [&](const Solids::Wall& of) {
            return std::pair(of.segment.distanceTo(path.from), of.solid);
        };
        if (!first || rankOf(wall) < rankOf(*first)) first = wall;
    });
    return first;
}

}  // namespace slipway::planet
