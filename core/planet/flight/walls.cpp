#include "core/planet/flight/walls.h"

#include <algorithm>

#include "core/planet/analysis/terrain.h"

namespace slipway::planet {

Walls::Walls(const Level& level, const std::vector<std::size_t>& switches)
    : rock_(terrainOf(level, [](std::size_t) { return DoorState::Gone; })),
      openers_(level.outlines.size()),
      slideFrames_(level.planet.game->doorSeconds * framesPerSecond) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = level.planet.components[i].door;
        if (!door) continue;
        const Outline& outline = level.outlines[i];
        doors_.push_back({i, Solids({outline.corners}, level.wrap()), outline.bounds, door->open});
        if (const std::optional<std::size_t> opener = level.openerOf(i))
            openers_[i] = std::ranges::lower_bound(switches, *opener) - switches.begin();
    }
}

double Walls::shareOpen(std::size_t component, const FlightState& state) const {
    const std::optional<std::size_t>& opener = openers_[component];
    if (!opener || !state.switchFrames[*opener]) return 0;
    const double frames = state.frame - *state.switchFrames[*opener];
    return frames >= slideFrames_ ? 1 : frames / slideFrames_;
}

template <class Visit>
void Walls::forEachDoorAt(const Box& box, const FlightState& state, const Visit& visit) const {
    for (const SlidingDoor& door : doors_) {
        const Vec2 slide = door.open * shareOpen(door.component, state);
        const Vec2 center = door.bounds.center() + slide;
        const Vec2 shift =
            rock_->wrap ? rock_->wrap->nearestImage(center, box.center()) - center + slide : slide;
        // A little more, for what rounding takes.
        if (Box{door.bounds.min + shift, door.bounds.max + shift}.grown(1e-6).meets(box)) visit(door, slide);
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
    forEachDoorAt({point, point}, state, [&](const SlidingDoor& door, Vec2 slide) {
        isIn = isIn || door.shut.isSolid(point - slide);
    });
    return isIn;
}

bool Walls::blocks(const Segment& line, const FlightState& state, std::optional<bool> rockBlocks) const {
    if (rockBlocks ? *rockBlocks : rock_->blocks(line)) return true;
    bool isBlocked = false;
    forEachDoorAt(line.bounds(), state, [&](const SlidingDoor& door, Vec2 slide) {
        isBlocked = isBlocked || door.shut.blocks(line.moved(-slide));
    });
    return isBlocked;
}

std::optional<double> Walls::firstCrossing(const Segment& line, const FlightState& state) const {
    std::optional<double> first = mayMeetRock(line, 0) ? rock_->firstCrossing(line) : std::nullopt;
    forEachDoorAt(line.bounds(), state, [&](const SlidingDoor& door, Vec2 slide) {
        if (const auto at = door.shut.firstCrossing(line.moved(-slide)); at && *at < first.value_or(2))
            first = at;
    });
    return first;
}

std::optional<Solids::Wall> Walls::firstTouched(const Segment& path, double radius,
                                                const FlightState& state) const {
    std::optional<Solids::Wall> first =
        mayMeetRock(path, radius) ? rock_->firstTouched(path, radius) : std::nullopt;
    forEachDoorAt(path.bounds().grown(radius), state, [&](const SlidingDoor& door, Vec2 slide) {
        const std::optional<Solids::Wall> found = door.shut.firstTouched(path.moved(-slide), radius);
        if (!found) return;
        const Solids::Wall wall{found->segment.moved(slide), door.component, found->side};
        const auto rankOf = [&](const Solids::Wall& of) {
            return std::pair(of.segment.distanceTo(path.from), of.solid);
        };
        if (!first || rankOf(wall) < rankOf(*first)) first = wall;
    });
    return first;
}

}  // namespace slipway::planet
