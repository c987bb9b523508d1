#include "core/submarine/edit/part_placing.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/document/waivers.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/model/format.h"
#include "core/submarine/model/placement.h"
#include "core/submarine/model/room_names.h"

namespace slipway::submarine {
namespace {

/// m. How much farther a part goes to stand on something, or to stay inside.
constexpr double footingWorth = 3;

constexpr int mostTanksAdded = 2000;

/// Counts the walls in any area at once, from a table of the sums above and to the left of each tile.
class WallCount {
public:
    explicit WallCount(const Walls& walls) : sums_(walls.size()) {
        for (const Tile tile : sums_.tiles()) {
            sums_[tile] = (walls.has(tile) ? 1 : 0) + upTo(tile.x - 1, tile.y) + upTo(tile.x, tile.y - 1) -
                          upTo(tile.x - 1, tile.y - 1);
        }
    }

    int in(const TileRect& area) const {
        const TileRect inside = area.clippedTo(sums_.tiles());
        const Tile before = inside.corner - Tile{1, 1};
        const Tile last = inside.last();
        return upTo(last.x, last.y) - upTo(before.x, last.y) - upTo(last.x, before.y) +
               upTo(before.x, before.y);
    }

private:
    int upTo(int x, int y) const { return sums_.valueOr({x, y}, 0); }

    Grid<int> sums_;
};

/// The free places of a boat, as parts are added to it.
class PartPlacer {
public:
    explicit PartPlacer(const Submarine& boat)
        : boat_(boat), rooms_(boat.walls), walls_(boat.walls), owners_(boat.itemOwners()) {}

    bool suits(Surroundings surroundings, const TileRect& rect) const {
        const auto crosses = [&](const Strut& strut) { return strut.crosses(rect); };
        const auto hasWall = [&](const TileRect& area) { return walls_.in(area) > 0; };
        return misplacementOf(surroundings, rect, rooms_, hasWall) == Misplacement::None &&
               !anyTile(rect.clippedTo(owners_.tiles()), [&](Tile tile) { return owners_[tile] >= 0; }) &&
               std::ranges::none_of(boat_.struts, crosses) && !boat_.isLocked(rect);
    }

    /// The corner of the place nearest to `goal`. In the sea that may be just beyond the grid.
    std::optional<Tile> find(Surroundings surroundings, Size size, Vec2 goal,
                             Mount mount = Mount::Any) const {
        std::optional<Tile> best;
        double least = std::numeric_limits<double>::infinity();
        for (const Tile corner : boat_.tiles().grown(std::max(size.width, size.height))) {
            const TileRect rect{corner, size};
            double cost = distance(rect.box().center(), goal);
            if (cost >= least) continue;
            const bool belongsInside = surroundings == Surroundings::Any || surroundings == Surroundings::Dry;
            if (belongsInside && !isRoom(rooms_.at(corner))) cost += 2 * footingWorth;
            if (belongsInside && !hasFooting(rect)) cost += footingWorth;
            if (cost >= least || !suits(surroundings, rect) ||
                mountingOf(mount, rect, rooms_) != Mounting::Sound)
                continue;
            best = corner;
            least = cost;
        }
        return best;
    }

    void take(const TileRect& rect) {
        for (const Tile tile : rect.clippedTo(owners_.tiles())) owners_[tile] = 0;
    }

private:
    bool hasFooting(const TileRect& rect) const {
        const TileRect below{{rect.corner.x, rect.last().y + 1}, {rect.size.width, 1}};
        return walls_.in(below) == rect.size.width;
    }

    const Submarine& boat_;
    RoomMap rooms_;
    WallCount walls_;
    Grid<int> owners_;
};

Vec2 usualPlaceOf(const Submarine& boat, const PartType& type) {
    const std::vector<Tile> walls = boat.walls.all();
    if (walls.empty()) return {};
    const Box hull = boat.boundsOf({.tiles = walls}).box();
    const auto at = [&](double along, double down) {
        return hull.min + Vec2{hull.size().x * along, hull.size().y * down};
    };
    if (type.job() == "propeller") return at(-0.5, 0.55);
    if (type.job() == "hatch") return at(0.5, -0.5);
    if (type.job() == "helm") return at(0.75, 0.7);
    return type.job() == "engine" ? at(0.2, 0.8) : at(0.5, 0.8);
}

}  // namespace

bool addPart(Submarine& boat, const std::string& type) {
    const PartType& definition = *boat.types.find(type);
    const auto corner = PartPlacer(boat).find(definition.surroundings, definition.size,
                                              usualPlaceOf(boat, definition), boat.mountOf(definition));
    if (!corner) return false;
    boat.items.append({type, *corner});
    boat.growToHold({*corner, definition.size});
    return true;
}

bool moveToFreePlace(Submarine& boat, std::size_t part) {
    const PartType* type = boat.types.find(boat.items[part].type);
    const TileRect rect = boat.itemRect(part);
    Submarine others = boat;
    others.items.erase(part);
    const auto corner = PartPlacer(others).find(type ? type->surroundings : Surroundings::Any, rect.size,
                                                rect.box().center(), type ? boat.mountOf(*type) : Mount::Any);
    if (corner) withReferencesFollowing(boat, [&] { boat.items.edit(part).corner = *corner; });
    return corner.has_value();
}

void addTanks(Submarine& boat, double capacity) {
    const Hull hull(boat);
    Floating floating(boat, hull);
    PartPlacer placer(boat);
    for (const std::string_view role : tankRoles) {
        if (!boat.typeWithRole(role)) continue;
        const PartType& tank = *boat.typeWithRole(role);
        for (int count = 0; count < mostTanksAdded && tank.capacity > 0 && floating.tanks.mass < capacity;
             ++count) {
            const auto corner =
                placer.find(Surroundings::Dry, tank.size, floating.displaced.center().value_or(Vec2{}));
            if (!corner) break;
            placer.take({*corner, tank.size});
            boat.items.append({tank.name, *corner});
            floating.add(tank, {*corner, tank.size}, hull.map);
        }
    }
}

void nameRoom(Submarine& boat, Tile tile, const std::string& name) {
    const RoomMap map(boat.walls);
    const Region room = map.at(tile);
    std::optional<std::size_t> plate = namePlateIn(boat, map, room);
    if (name.empty()) {
        if (plate) boat.items.erase(*plate);
        return;
    }
    if (!plate) {
        const PartType* type = boat.typeWithRole(namePlateRole);
        const PartPlacer placer(boat);
        const TileRect bounds = map.rooms().at(room).bounds;
        const Vec2 goal{bounds.box().center().x, bounds.box().min.y};
        std::optional<Tile> best;
        for (const Tile corner : type ? bounds : TileRect()) {
            const bool isNearer = !best || distance(corner.center(), goal) < distance(best->center(), goal);
            if (isNearer && map.at(corner) == room && placer.suits(Surroundings::Dry, {corner, type->size}))
                best = corner;
        }
        if (!best) throw std::runtime_error("The room has no free tile for a name plate.");
        plate = boat.items.size();
        boat.items.append({type->name, *best});
    }
    if (!boat.renameItem(*plate, name))
        throw std::runtime_error(quote(name) + " is the name of another room or part.");
}

}  // namespace slipway::submarine
