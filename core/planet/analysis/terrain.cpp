#include "core/planet/analysis/terrain.h"

#include "core/planet/model/decimals.h"

namespace slipway::planet {

Polygon cornersAt(const Level& level, std::size_t component, double share) {
    Polygon corners = level.outlines[component].corners;
    const std::optional<Door>& door = level.planet.components[component].door;
    if (!door) return corners;
    const Affine placement = door->placementAt(share);
    for (Vec2& corner : corners) corner = placement.ofPoint(corner);
    return corners;
}

std::shared_ptr<const Solids> terrainOf(const Level& level,
                                        const std::function<DoorState(std::size_t)>& stateOf) {
    std::vector<Polygon> polygons;
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const std::optional<Door>& door = level.planet.components[i].door;
        switch (door && stateOf ? stateOf(i) : DoorState::Shut) {
            case DoorState::Shut: polygons.push_back(level.outlines[i].corners); break;
            case DoorState::Open: polygons.push_back(cornersAt(level, i, 1)); break;
            case DoorState::Gone: polygons.emplace_back(); break;
        }
    }
    return std::make_shared<const Solids>(polygons, level.wrap());
}

std::shared_ptr<const Solids> slidTerrainOf(const Level& level,
                                            const std::function<double(std::size_t)>& shareOpen) {
    std::vector<Polygon> polygons;
    for (std::size_t i = 0; i < level.outlines.size(); ++i)
        polygons.push_back(cornersAt(level, i, shareOpen(i)));
    return std::make_shared<const Solids>(polygons, level.wrap());
}

bool isTooIntricate(const Solids& terrain) {
    return terrain.sides().isDenserThan(150'000 + 4 * terrain.sides().segments().size());
}

bool isTooVast(const Level& level) {
    constexpr double mostRadii = 1e7;
    const Vec2 size = level.extent().size();
    return std::max(size.x, size.y) > mostRadii * *level.shipSettings().radius;
}

bool fits(const Solids& terrain, Vec2 center, double radius) {
    return terrain.clearance(center) >= radius * snugShare && !terrain.isSolid(center);
}

std::optional<Vec2> findSpot(Vec2 center, double step, const std::function<bool(Vec2)>& accepts) {
    constexpr int spotsInRing = 24;
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(step))), 0, coordinateDecimals);
    for (double radius = 0; radius < limits::magnitude; radius += std::max(step, radius / 6)) {
        for (int i = 0; i < spotsInRing; ++i) {
            // Straight up comes first, then ever further to either side.
            const int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
            const Vec2 way = Direction::fromDegrees(90 + 360.0 * turns / spotsInRing).unit();
            const Vec2 spot = tidy(rounded(center + way * radius, decimals));
            if (accepts(spot)) return spot;
        }
    }
    return std::nullopt;
}

}  // namespace slipway::planet
