#include "tests/airship/ships.h"

#include <fmt/format.h>

namespace slipway::airship {
namespace {

class Die {
public:
    explicit Die(unsigned seed) : random_(seed) {}

    /// From 0 to `count` - 1.
    int roll(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }

private:
    std::mt19937 random_;
};

ModuleType randomType(std::string name, Die& dice) {
    ModuleType type{.name = std::move(name), .size = {1 + dice.roll(3), 1 + dice.roll(2)}};
    if (dice.roll(8) > 0) type.moveMs = 100 * dice.roll(12);
    if (dice.roll(4) == 0) {
        type.walkable.emplace();
        for (const Tile tile : TileRect{{}, type.size}) {
            if (dice.roll(4) > 0) type.walkable->push_back(tile);
        }
    }
    for (const Side side : allSides) {
        if (dice.roll(4) == 0) type.doors[indexOf(side)] = std::vector{dice.roll(2)};
    }
    if (dice.roll(2) == 0) {
        // Off the lattice, so that no ray grazes a corner, where either answer would be right.
        const Vec2 muzzle{type.size.width * (0.137 + 0.1 * dice.roll(8)), type.size.height * 0.419};
        type.weapon = {muzzle, dice.roll(720) - 359.7, 20.0 + dice.roll(341), 3.0 + dice.roll(12)};
    }
    return type;
}

}  // namespace

Ship shipOf(std::initializer_list<PlacedItem> modules, const std::string& more) {
    return with(test::read<Airship>(kind(), R"({"format": "slipway.airship", "width": 40, "height": 20, )" +
                                                more + R"( "modules": []})"),
                modules);
}

Ship gondola() {
    return shipOf({{"bridge", {10, 10}},
                   {"corridor", {13, 10}},
                   {"corridor", {14, 10}},
                   {"corridor", {15, 10}},
                   {"corridor", {16, 10}},
                   {"quarters", {17, 10}},
                   {"balloon", {12, 7}}});
}

Ship with(const Ship& ship, std::initializer_list<PlacedItem> modules) {
    return edited(*ship, [&](Airship& copy) {
        for (const PlacedItem& module : modules) copy.items.append(module);
    });
}

Ship randomShip(unsigned seed) {
    constexpr int typeCount = 8;
    Die dice(seed);
    return edited(*shipOf({}), [&](Airship& ship) {
        ship.gridSize = {14, 9};
        for (int i = 0; i < typeCount; ++i) ship.types.define(randomType(fmt::format("t{}", i), dice));
        for (int attempt = 0; attempt < 200; ++attempt) {
            const PlacedItem module{fmt::format("t{}", dice.roll(typeCount)),
                                    {dice.roll(14), dice.roll(9)},
                                    {.flip = dice.roll(2) == 0}};
            const TileRect rect{module.corner, ship.types.find(module.type)->size};
            if (ship.tiles().contains(rect) && ship.within(rect).isEmpty()) ship.items.append(module);
        }
    });
}

}  // namespace slipway::airship
