// What the `analyze` command says of a boat.

#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/pressure.h"
#include "core/submarine/analysis/study.h"

namespace slipway::submarine {
namespace {

using json::Draft;

Draft draftPoint(const std::optional<Vec2>& point) {
    return point ? Draft::object().set("x", rounded(point->x, 6)).set("y", rounded(point->y, 6)) : Draft();
}

Draft draftAttitude(const std::optional<Attitude>& attitude) {
    if (!attitude) return {};
    return Draft::object()
        .set("centerOfMass", draftPoint(attitude->centerOfMass))
        .set("trim", rounded(attitude->trim(), 6))
        .set("stability", rounded(attitude->stability(), 6));
}

Draft draftRoom(const Room& room) {
    return Draft::object().set("x", room.middle.x).set("y", room.middle.y).set("tiles", room.tiles);
}

Draft draftRooms(const Hull& hull) {
    const std::vector<double> areas = hull.roomAreas(hull.places());
    Draft list = Draft::array();
    for (std::size_t room = 0; room < areas.size(); ++room)
        list.push(draftRoom(hull.rooms()[room]).set("area", areas[room]));
    return list;
}

Draft draftForces(const Hull& hull, double depth) {
    const std::vector<Vec2> forces = pressureForces(hull, depth);
    Draft list = Draft::array();
    for (std::size_t node = 0; node < forces.size(); ++node) {
        if (forces[node] == Vec2{}) continue;
        const Tile tile = hull.nodes[node].tile;
        const Vec2 force = rounded(forces[node], 6);
        list.push(Draft::object().set("x", tile.x).set("y", tile.y).set("fx", force.x).set("fy", force.y));
    }
    return list;
}

Draft draftDamage(const SubmarineStudy& study) {
    Draft list = Draft::array();
    for (Region room = 0; room < std::ssize(study.hull->rooms()); ++room) {
        const Damage damage = damageOf(study, room);
        list.push(draftRoom(study.hull->rooms()[room])
                      .set("reserveBuoyancy", rounded(damage.reserveBuoyancy, 6))
                      .set("trim", rounded(damage.trim, 6))
                      .set("crushDepth", damage.crushDepth)
                      .set("ratedDepth", damage.ratedDepth)
                      .set("fate", nameOf(damage.fate)));
    }
    return list;
}

}  // namespace

Draft SubmarineStudy::summary(const SummaryOptions& options) const {
    Draft result = Draft::object();
    for (const DepthFigure& depth : depthsOf(*this)) result.set(depth.key, depth.meters);
    result.set("failsAs", weakSpot ? Draft(weakSpot->words) : Draft())
        .set("mass", rounded(floating.empty.mass, 6))
        .set("displacement", floating.displaced.mass)
        .set("ballastToHover", rounded(floating.ballastToHover(), 6))
        .set("tankCapacity", floating.tanks.mass)
        .set("centerOfBuoyancy", draftPoint(floating.displaced.center()))
        .set("tanksEmpty", draftAttitude(floating.attitude(0)))
        .set("tanksFull", draftAttitude(floating.attitude(1)))
        .set("rooms", draftRooms(*hull));
    if (options.damage) result.set("damage", draftDamage(*this));
    return result.set("forces", draftForces(*hull, options.depth));
}

}  // namespace slipway::submarine
