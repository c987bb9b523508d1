#include "widgets/planet/paint/door_art.h"

#include "core/planet/analysis/terrain.h"
#include "core/planet/flight/doorworks.h"
#include "widgets/planet/paint/entity_art.h"
#include "widgets/planet/paint/terrain_art.h"

namespace slipway::planet {
namespace {

/// Of its middle. One that swings has a point every few degrees.
std::vector<Vec2> trackOf(const Door& door, Vec2 middle) {
    if (!door.mechanism.hinge) return moved(door.way(), middle);
    const int steps = static_cast<int>(std::clamp(std::abs(door.degreesAt(1)) / 6, 12.0, 120.0));
    std::vector<Vec2> track;
    for (int step = 0; step <= steps; ++step)
        track.push_back(door.placementAt(static_cast<double>(step) / steps).ofPoint(middle));
    return track;
}

}  // namespace

void paintDoors(View& view, const Level& level) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = level.planet.components[i].door;
        const Outline& outline = level.outlines[i];
        if (!door || outline.corners.empty()) continue;
        const Vec2 middle = outline.bounds.center();
        for (const std::string& id : door->switchIds()) {
            if (const auto opener = level.findSwitch(id); opener && level.actors[*opener].pose)
                paintSegments(view, std::array{Segment{level.actors[*opener].eye(), middle}},
                              withAlpha(doorColor, 0.55), 1, Qt::DotLine);
        }
        paintLoops(view, std::array{cornersAt(level, i, 1)}, withAlpha(doorColor, 0.7), 1, Qt::DashLine);
        paintDoor(view, outline.corners);

        const std::vector<Vec2> track = trackOf(*door, middle);
        const Vec2 nextToLast = track[track.size() - 2];
        if (track.size() > 2)
            view.line(std::span(track).first(track.size() - 1), withAlpha(doorColor, 0.8), 1);
        if (nextToLast != track.back()) view.arrow(nextToLast, track.back(), withAlpha(doorColor, 0.8), 1);
        if (door->mechanism.hinge) view.dot(door->mechanism.hinge->at, doorColor, 4);
    }
}

void paintDoorPreview(View& view, const Level& level, const DoorPreview& preview) {
    const Doorworks works(level);
    const std::optional<std::size_t> component = level.planet.components.find(preview.door);
    const std::optional<std::size_t> door = component ? works.doorOf(*component) : std::nullopt;
    if (!door) return;
    const FlightState state = works.preview(*door, std::min(preview.frame, works.framesOfShow(*door)));
    for (const Doorworks::Works& each : works.doors()) {
        const double share = works.shareOpen(each.component, state);
        if (share == 0) continue;
        fillLoops(view, {&level.outlines[each.component].corners, 1}, withAlpha(skyColor, 0.7));
        paintDoor(view, cornersAt(level, each.component, share));
    }
    for (Actor rider : level.actors) {
        const double share = rider.door ? works.shareOpen(*rider.door, state) : 0;
        if (share == 0) continue;
        rider.pose = rider.pose->placed(level.planet.components[*rider.door].door->placementAt(share));
        paintEntity(view, rider);
    }
}

}  // namespace slipway::planet
