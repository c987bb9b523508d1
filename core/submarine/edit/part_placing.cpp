#include "core/submarine/edit/part_placing.h"

#include <algorithm>
#include <set>

#include "core/document/waivers.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/model/format.h"
#include "core/submarine/model/placement.h"

namespace slipway::submarine {
namespace {

/// m. How much farther a part goes to stand on something, or to stay inside.
constexpr double footingWorth = 3;

/// How many pieces of ballast one fix adds at most, and among how many of the lowest places it chooses.
constexpr int mostPieces = 2000;
constexpr std::size_t mostBilgePlaces = 8000;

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
               std::ranges::none_of(boat_.struts, crosses);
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
            if (surroundings != Surroundings::Wet && !isRoom(rooms_.at(corner))) cost += 2 * footingWorth;
            if (surroundings != Surroundings::Wet && !hasFooting(rect)) cost += footingWorth;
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

    /// The corners of the dry places, lowest first.
    std::vector<Tile> bilge(Size size) const {
        std::vector<Tile> corners;
        for (int y = boat_.size().height - 1; y >= 0 && corners.size() < mostBilgePlaces; --y) {
            for (int x = 0; x < boat_.size().width; ++x) {
                if (suits(Surroundings::Dry, {{x, y}, size})) corners.push_back({x, y});
            }
        }
        return corners;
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

/// Adds tanks about the center of buoyancy until they hold `capacity` kg, or there is no more room.
void addTanks(Submarine& boat, Floating& floating, double capacity) {
    PartPlacer placer(boat);
    for (const std::string_view role : tankRoles) {
        if (!boat.typeWithRole(role)) continue;
        const PartType& tank = *boat.typeWithRole(role);
        for (int count = 0; count < mostPieces && tank.capacity > 0 && floating.tanks.mass < capacity;
             ++count) {
            const auto corner =
                placer.find(Surroundings::Dry, tank.size, floating.displaced.center().value_or(Vec2{}));
            if (!corner || floating.ballastToHover() < tank.mass) break;
            const TileRect rect{*corner, tank.size};
            placer.take(rect);
            boat.items.append({tank.name, *corner});
            floating.empty.add(tank.mass, rect.box().center());
            floating.tanks.add(tank.capacity, rect.box().center());
        }
    }
}

/// Adds as many pieces as leave the boat afloat, each where it is lowest and best levels the boat.
void addSolidBallast(Submarine& boat, const PartType& iron, Floating& floating) {
    PartPlacer placer(boat);
    std::vector<Tile> corners = placer.bilge(iron.size);
    for (int count = 0; count < mostPieces && !corners.empty() && !floating.canDive(); ++count) {
        const double piecesLeft = std::floor(floating.ballastToHover() / iron.mass);
        if (iron.mass <= 0 || piecesLeft < 1) return;

        // With all the rest at `goal`, the boat would lie level.
        const Vec2 buoyancy = *floating.displaced.center();
        const double goal = buoyancy.x + (buoyancy.x * floating.empty.mass - floating.empty.moment.x) /
                                             (piecesLeft * iron.mass);
        const auto costOf = [&](Tile corner) {
            return std::abs(TileRect{corner, iron.size}.box().center().x - goal) / (1 + piecesLeft) -
                   2 * corner.y;
        };
        const TileRect rect{std::ranges::min(corners, {}, costOf), iron.size};
        std::erase_if(corners, [&](Tile corner) { return rect.meets({corner, iron.size}); });
        boat.items.append({iron.name, rect.corner});
        floating.empty.add(iron.mass, rect.box().center());
    }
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
    if (corner) withWaiversFollowing(boat, [&] { boat.items.edit(part).corner = *corner; });
    return corner.has_value();
}

bool addBallast(Submarine& boat) {
    const PartType* iron = boat.typeWithRole(solidBallastRole);
    if (!iron) return false;
    Floating floating(boat, Hull(boat));

    // Tanks must span the step from one piece of solid ballast to the next, and make up for any that finds
    // no room.
    addTanks(boat, floating, std::min(floating.ballastToHover(), iron->mass));
    addSolidBallast(boat, *iron, floating);
    if (std::ssize(boat.items) < mostPieces) addTanks(boat, floating, floating.ballastToHover());
    return floating.canDive();
}

bool rebalanceBallast(Submarine& boat) {
    const PartType* iron = boat.typeWithRole(solidBallastRole);
    if (!iron) return false;
    std::vector<std::size_t> pieces = solidBallastOf(boat);
    Submarine plan = boat;
    plan.items.erase(pieces);
    const std::size_t firstPlanned = plan.items.size();
    const bool canDive = addBallast(plan);
    std::set<Tile> places;
    for (const std::size_t part : solidBallastOf(plan)) places.insert(plan.items[part].corner);

    // Of too many pieces, those go that the designer has put nothing into, and then those that would have to
    // move.
    std::ranges::stable_sort(pieces, {}, [&](std::size_t index) {
        const PlacedItem& piece = boat.items[index];
        return std::pair(piece.id.empty() && partTable().draft(piece).otherMembers().empty(),
                         !places.contains(piece.corner));
    });
    const auto firstSurplus = pieces.begin() + std::min(std::ssize(pieces), std::ssize(places));
    std::vector<std::size_t> surplus(firstSurplus, pieces.end());
    pieces.erase(firstSurplus, pieces.end());

    std::erase_if(pieces, [&](std::size_t index) {
        return boat.itemRect(index).size == iron->size && places.erase(boat.items[index].corner) > 0;
    });
    withWaiversFollowing(boat, [&] {
        for (const std::size_t index : pieces) {
            PlacedItem& piece = boat.items.edit(index);
            piece.corner = places.extract(places.begin()).value();
            if (boat.rectOf(piece).size != iron->size) piece.orientation.quarterTurns = 0;
        }
    });
    std::ranges::sort(surplus);
    boat.items.erase(surplus);
    for (std::size_t i = firstPlanned; i < plan.items.size(); ++i) {
        if (plan.items[i].type != iron->name || places.contains(plan.items[i].corner))
            boat.items.append(plan.items[i]);
    }
    return canDive;
}

std::vector<std::size_t> solidBallastOf(const Submarine& boat) {
    const PartType* iron = boat.typeWithRole(solidBallastRole);
    std::vector<std::size_t> pieces;
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        if (iron && boat.items[part].type == iron->name) pieces.push_back(part);
    }
    return pieces;
}

}  // namespace slipway::submarine
