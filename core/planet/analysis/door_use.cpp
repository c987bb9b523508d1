#include "core/planet/analysis/door_use.h"

#include <algorithm>

namespace slipway::planet {

namespace {

constexpr double mostCrossingsEachWay = 64;

/// Lines across a polygon and along it, which end a little more than `radius` beyond it.
std::vector<Segment> linesThrough(const Polygon& corners, double radius) {
    Vec2 longest;
    for (std::size_t side = 0; side < corners.size(); ++side)
        longest = std::max(longest, sideOf(corners, side).vector(),
                           [](Vec2 a, Vec2 b) { return length(a) < length(b); });

    std::vector<Segment> lines;
    for (const Vec2 along : {normalized(longest), perpendicular(normalized(longest))}) {
        const Vec2 across = perpendicular(along);
        Box extent;
        for (const Vec2 corner : corners) extent.include(Vec2{dot(corner, along), dot(corner, across)});
        const int count =
            static_cast<int>(std::clamp(2 * extent.size().x / radius, 1.0, mostCrossingsEachWay)) | 1;
        for (int i = 0; i < count; ++i) {
            const Vec2 foot = along * std::lerp(extent.min.x, extent.max.x, (i + 0.5) / count);
            lines.push_back({foot + across * (extent.min.y - 1.05 * radius),
                             foot + across * (extent.max.y + 1.05 * radius)});
        }
    }
    return lines;
}

struct DoorCrossings {
    DoorCrossings(const std::vector<Segment>& lines, const Roadmap& roadmap, const Solids& rock) {
        for (const Segment& line : lines) {
            const std::optional<std::size_t> from = roadmap.regionAt(line.from);
            const std::optional<std::size_t> to = from ? roadmap.regionAt(line.to) : std::nullopt;
            auto& lines = from == to ? joined : barred;
            if (to && !rock.blocks(line)) lines.push_back(line);
        }
    }

    std::vector<Segment> joined;
    std::vector<Segment> barred;
};

}  // namespace

std::vector<DoorUse> doorUsesIn(const Airspace& airspace) {
    if (!airspace.hasDoors()) return {};
    const Level& level = airspace.level;
    const double radius = *airspace.ship.radius;
    const Roadmap shut = airspace.roadmap(OpenDoors(level.outlines.size()), level.ship()->focus());
    const Roadmap open = airspace.roadmap(OpenDoors(level.outlines.size(), true), level.ship()->focus());
    const std::shared_ptr<const Solids> rock = terrainOf(level, [](std::size_t) { return DoorState::Gone; });

    std::vector<DoorUse> uses;
    for (std::size_t door = 0; door < level.outlines.size(); ++door) {
        const Polygon& corners = level.outlines[door].corners;
        if (!level.planet.components[door].door || !level.drives[door].isJudged || isFlat(corners)) continue;
        airspace.job.throwIfCancelled();
        DoorUse& use = uses.emplace_back(DoorUse{door});
        const DoorCrossings before(linesThrough(corners, radius), shut, *rock);
        const DoorCrossings after(before.barred, open, *rock);
        if (after.joined.empty() && !after.barred.empty())
            use.stillBarred = after.barred[after.barred.size() / 2];

        const Polygon slid = moved(corners, level.planet.components[door].door->open);
        if (!before.barred.empty() || before.joined.empty() ||
            !DoorCrossings(linesThrough(slid, radius), open, *rock).barred.empty())
            continue;
        const Segment& crossing = before.joined[before.joined.size() / 3];
        use.wayRound = shut.from(crossing.from, radius).routeTo(crossing.to).points;
    }
    return uses;
}

}  // namespace slipway::planet
