// What the `analyze` command says of a boat.

#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/pressure.h"
#include "core/submarine/analysis/study.h"

namespace slipway::submarine {
namespace {

using json::Draft;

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

void SubmarineStudy::addDetails(Draft& summary, const SummaryOptions& options) const {
    summary.set("rooms", draftRooms(*hull));
    if (options.damage) summary.set("damage", draftDamage(*this));
    summary.set("forces", draftForces(*hull, options.depth));
}

}  // namespace slipway::submarine
