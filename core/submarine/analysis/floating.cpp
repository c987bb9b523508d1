#include "core/submarine/analysis/floating.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/geometry/direction.h"
#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {

std::string tonnes(double kg) {
    return decimal(kg / 1000, std::abs(kg) < 100 ? 3 : 1) + " t";
}

double Attitude::trim() const {
    // Rounding keeps the noise of the sums from tipping a boat whose centers coincide.
    const Vec2 arm = rounded(centerOfMass - centerOfBuoyancy, 9);
    return Direction().turnTo(Direction::of({arm.y, arm.x}));
}

Floating::Floating(const Submarine& boat, const Hull& hull, const Flooding& flooding) {
    for (const HullNode& node : hull.nodes) {
        empty.add(node.material->tileMass(), node.tile.center());
        displaced.add(seaDensity, node.tile.center());
    }
    for (const Strut& strut : boat.struts)
        empty.add(boat.materialNamed(strut.material).strutMass(strut.length()), strut.segment().at(0.5));
    for (Region index = 0; index < std::ssize(hull.rooms()); ++index) {
        const Room& room = hull.rooms()[index];
        if (!flooding.isWet(index))
            displaced.add(seaDensity * static_cast<double>(room.tiles), room.centroid);
    }
    for (const PlacedItem& part : boat.items) {
        if (const PartType* type = boat.types.find(part.type))
            add(*type, boat.rectOf(part), hull.map, flooding);
    }
}

void Floating::add(const PartType& type, const TileRect& rect, const RoomMap& map, const Flooding& flooding,
                   double times) {
    empty.add(times * type.mass, rect.box().center());
    tanks.add(times * type.capacity, rect.box().center());
    if (!type.keepsWaterOut()) return;
    displaced.add(times * seaDensity * static_cast<double>(rect.size.area()), rect.box().center());
    for (const Tile tile : rect.clippedTo(map.tiles())) {
        if (!flooding.isWet(map.at(tile))) displaced.add(-times * seaDensity, tile.center());
    }
}

double Floating::hoverTrim() const {
    return attitude(hoverFill()).value_or(Attitude()).trim();
}

double Floating::hoverFill() const {
    return tanks.mass > 0 ? std::clamp(ballastToHover() / tanks.mass, 0.0, 1.0) : 0;
}

std::optional<Attitude> Floating::attitude(double fill) const {
    const auto mass = Weight{empty.mass + tanks.mass * fill, empty.moment + tanks.moment * fill}.center();
    const auto buoyancy = displaced.center();
    return mass && buoyancy ? std::optional(Attitude{*mass, *buoyancy}) : std::nullopt;
}

}  // namespace slipway::submarine
