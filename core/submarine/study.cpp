#include "core/submarine/study.h"

#include "core/submarine/pressure.h"

namespace slipway::submarine {
namespace {

using json::Draft;
using Better = Figure::Better;

Draft draftRooms(const Hull& hull) {
    const std::vector<double> areas = hull.roomAreas(hull.places());
    Draft list = Draft::array();
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const Room& room = hull.rooms()[index];
        list.push(Draft::object()
                      .set("tiles", room.tiles)
                      .set("area", areas[index])
                      .set("x", room.middle.x)
                      .set("y", room.middle.y));
    }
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

}  // namespace

SubmarineStudy::SubmarineStudy(std::shared_ptr<const Submarine> design)
    : boat(std::move(design)), hull(std::make_shared<const Hull>(*boat)), floating(*boat, *hull) {}

std::vector<Figure> SubmarineStudy::figures() const {
    return {
        {"Floating", "Mass", floating.empty.mass / 1000, "t", 1, Better::Neither, "", "With empty tanks."},
        {"Floating", "Displacement", floating.displaced.mass / 1000, "t", 1, Better::Neither, "",
         "The water that it pushes aside when it is wholly under."},
    };
}

Draft SubmarineStudy::summary(const SummaryOptions& options) const {
    return Draft::object()
        .set("mass", floating.empty.mass)
        .set("displacement", floating.displaced.mass)
        .set("rooms", draftRooms(*hull))
        .set("forces", draftForces(*hull, options.depth));
}

}  // namespace slipway::submarine
