// What the `analyze` command says of a boat.

#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {
namespace {

using json::Draft;

Draft draftRooms(const Hull& hull, const Crew& crew) {
    const std::vector<double> areas = hull.roomAreas(hull.places());
    Draft list = Draft::array();
    for (std::size_t room = 0; room < areas.size(); ++room)
        list.push(draftRoom(hull, room).set("area", areas[room]).set("escapeMs", crew.rooms[room].escapeMs));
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

Draft draftPumps(const SubmarineStudy& study) {
    return Draft::arrayOf(study.crew->plan.pumps, [&](std::size_t pump) {
        const Tile corner = study.boat->items[pump].corner;

        return Draft::object()
            .set("x", corner.x)
            .set("y", corner.y)
            .set("flow", study.boat->typeOf(pump)->flow)
            .set("longestMs", study.crew->plan.longestMsTo(pump));
    });
}

Draft draftDamage(const SubmarineStudy& study) {
    Draft list = Draft::array();
    for (std::size_t room = 0; const Damage& damage : study.damage ? *study.damage : damageStudyOf(study)) {
        list.push(draftRoom(*study.hull, room++)
                      .set("reserveBuoyancy", rounded(damage.reserveBuoyancy, 6))
                      .set("trim", rounded(damage.trim, 6))
                      .set("crushDepth", damage.crushDepth)
                      .set("ratedDepth", damage.ratedDepth)
                      .set("fate", nameOf(damage.fate)));
    }
    return list;
}

}  // namespace

Draft draftRoom(const Hull& hull, std::size_t index) {
    const Room& room = hull.rooms()[index];
    return Draft::object()
        .set("x", room.middle.x)
        .set("y", room.middle.y)
        .set("tiles", room.tiles)
        .set("name", hull.roomNames[index]);
}

void SubmarineStudy::addDetails(Draft& summary, const SummaryOptions& options) const {
    summary.set("rooms", draftRooms(*hull, *crew)).set("pumps", draftPumps(*this));
    if (options.damage) summary.set("damage", draftDamage(*this));
    summary.set("forces", draftForces(*hull, options.depth));
}

}  // namespace slipway::submarine
