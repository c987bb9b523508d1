#include "tests/bench/designs.h"

#include <random>

#include "core/airship/kind.h"
#include "core/document/load.h"
#include "core/grid/grid.h"
#include "core/planet/edit/outlines.h"
#include "core/planet/edit/placing.h"
#include "core/planet/kind.h"
#include "core/submarine/kind.h"

namespace slipway::airship {

std::shared_ptr<const Airship> crowdedShip(Size size) {
    constexpr std::array rooms{"coal_store", "ammo_store", "sick_bay", "quarters",   "fire_point",
                               "armor",      "barracks",   "bridge",   "cargo_hold", "lift_chamber"};
    std::mt19937 random(1);
    Grid<char> taken(size);
    return edited(dynamic_cast<const Airship&>(*blankOf(kind())), [&](Airship& ship) {
        ship.gridSize = size;
        const auto isPassage = [](Tile tile) { return tile.y % 3 == 0 || tile.x % 12 == 6; };
        const auto place = [&](const PlacedItem& module) {
            const TileRect rect{module.corner, ship.types.find(module.type)->size};
            const auto isInTheWay = [&](Tile tile) {
                return taken.valueOr(tile, 1) != 0 || (isPassage(tile) && module.type != "corridor");
            };
            if (anyTile(rect, isInTheWay)) return;
            for (const Tile tile : rect) taken[tile] = 1;
            ship.items.append(module);
        };
        place({"fire_point", {1, 1}});
        for (int y = 2; y < size.height; y += 3) {
            place({"cannon", {0, y}, mirrorLeftRight});
            place({"cannon", {size.width - 2, y}});
        }
        for (const Tile tile : ship.tiles()) {
            place({rooms[random() % rooms.size()], tile});
            place({"corridor", tile});
        }
    });
}

}  // namespace slipway::airship

namespace slipway::submarine {

std::shared_ptr<const Submarine> compartmentedBoat(Size size) {
    return edited(dynamic_cast<const Submarine&>(*blankOf(kind())), [&](Submarine& boat) {
        boat.walls = boat.walls.cleared(size);
        std::vector<Tile> walls;
        for (const Tile tile : boat.tiles()) {
            const int fromSide = std::min(tile.x, size.width - 1 - tile.x);
            const int fromEdge = std::min(tile.y, size.height - 1 - tile.y);
            const int inside = std::min({fromSide, fromEdge, fromSide + fromEdge - 4});
            if (inside == 0 || (inside > 0 && (tile.x % 10 == 0 || tile.y % 7 == 0))) walls.push_back(tile);
        }
        boat.paint(walls, "hy80");
    });
}

}  // namespace slipway::submarine

namespace slipway::planet {
namespace {

/// From 0 to 1, and the same with every standard library.
double chance(std::mt19937& random) {
    return static_cast<double>(random() % 1000) / 1000;
}

}  // namespace

Planet tunnel(int vertices) {
    std::mt19937 random(1);
    const int columns = (vertices - 4) / 2;
    const auto wall = [&](int x, double side) {
        return Vec2{x * 0.5, 6 * std::sin(x * 0.05) + side * (2 + chance(random) / 2)};
    };
    Polygon outline{{0, -15}, {columns * 0.5 + 5, -15}, {columns * 0.5 + 5, 15}, {0, 15}};
    for (int x = 0; x < columns; ++x) outline.push_back(wall(x, 1));
    for (int x = columns; x-- > 0;) outline.push_back(wall(x, -1));

    Planet planet = dynamic_cast<const Planet&>(*blankOf(kind()));
    addComponent(planet, outline);
    const auto onFloor = [&](int x) {
        return EdgeSpot{{0, outline.size() - 2 - static_cast<std::size_t>(x)}, 0.5};
    };
    addEntity(planet, "Ship", Vec2{-20, 0});
    addEntity(planet, "Pedestal", onFloor(columns - 5));
    for (int x = 25; x < columns; x += 50) addEntity(planet, "Turret", onFloor(x));
    const Vec2 middle = wall(columns / 2, 0);
    const std::size_t door = addComponent(planet, cornersOf({middle - Vec2{0.2, 3}, middle + Vec2{0.2, 3}}));
    linkDoor(planet, door, addEntity(planet, "Switch", onFloor(columns / 4)));
    return planet;
}

Planet communityMap() {
    std::mt19937 random(1);
    Planet planet = dynamic_cast<const Planet&>(*blankOf(kind()));
    for (int i = 0; i < 1500; ++i) {
        const Vec2 center{chance(random) * 300, chance(random) * 150};
        const int corners = i % 3 == 0 ? 4 : 5;
        Polygon rock;
        for (int k = 0; k < corners; ++k)
            rock.push_back(center + Direction::fromDegrees(360 * (k + chance(random) / 2) / corners).unit() *
                                        (1.5 + 2 * chance(random)));
        if (i % 10 == 0) std::swap(rock[0], rock[1]);
        addComponent(planet, rock);
    }
    addEntity(planet, "Ship", Vec2{150, 160});
    addEntity(planet, "Pedestal", Vec2{150, -10});
    for (std::size_t i = 0; i < 50; ++i) addEntity(planet, "Turret", EdgeSpot{{i, 0}, 0.5});
    return planet;
}

}  // namespace slipway::planet

namespace slipway::bench {

Snapshot designOf(std::string_view kind, int scale) {
    if (kind == "planet") return planet::tunnel(500 * scale).clone();
    if (kind == "airship")
        return airship::crowdedShip(scale == 1         ? Size{60, 20}
                                    : scale == largest ? Size{512, 512}
                                                       : Size{200, 60});
    return submarine::compartmentedBoat(scale == 1         ? Size{60, 14}
                                        : scale == largest ? Size{512, 512}
                                                           : Size{200, 46});
}

Snapshot withManyAlerts(std::string_view kind) {
    return edited(*designOf(kind, largest), [](Document& design) {
        auto* grid = dynamic_cast<GridDesign*>(&design);
        for (int i = 0; i < 50'000; ++i) {
            if (grid) {
                grid->items.append({"mystery", {5 * i % 510, 5 * i / 510}});
            } else {
                dynamic_cast<planet::Planet&>(design).entities.append(
                    {.subclassName = "Mystery", .position = Vec2{i / 4.0, 20.0 + i % 4}});
            }
        }
    });
}

}  // namespace slipway::bench
