#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry/direction.h"
#include "core/geometry/tile.h"
#include "core/json/draft.h"
#include "core/model/origin.h"
#include "core/model/property_table.h"
#include "core/project/artwork.h"

namespace slipway::airship {

struct Weapon {
    Vec2 muzzle;           ///< Tiles from the module's top left corner.
    double direction = 0;  ///< Degrees, as typed.
    double arc = 90;       ///< Degrees, the full width.
    double range = 30;     ///< Tiles.
};

/// What all modules of one type have in common, as they are when not flipped.
struct ModuleType {
    std::string name;
    std::string description;
    std::string group;  ///< The heading that the palette lists it under.
    Artwork art;
    Size size{1, 1};

    std::optional<double> moveMs;               ///< To cross one tile. None if crew cannot enter.
    std::optional<std::vector<Tile>> walkable;  ///< None for every tile.

    /// By Side: the rows or columns at which it is open. None for open all along.
    std::array<std::optional<std::vector<int>>, 4> doors;

    /// The sides beyond which no other module may stand. "Bow only" is Right.
    std::vector<Side> placement;

    double mass = 0;
    double lift = 0;  ///< In units of mass.
    double thrust = 0;
    double cost = 0;
    double crew = 0;
    double berths = 0;
    bool isBridge = false;
    std::vector<std::string> supplies;
    std::vector<std::string> needs;
    std::optional<Weapon> weapon;
    /// What its file says for a duel. `combatOf` fills in the rest.
    struct {
        std::optional<double> hp;
        std::optional<double> damage;
        std::optional<double> reloadMs;
        std::optional<double> capacity;
        std::optional<double> blast;
    } stated;
    bool isFireproof = false;
    Origin origin;

    // Hands come whole.
    double wholeCrew() const { return std::ceil(crew); }
    double wholeBerths() const { return std::floor(berths); }

    bool isSupplierOf(std::string_view resource) const;

    /// True for one tile of armor or structure, which does nothing that a corridor would take away.
    bool isFiller() const;
    /// True for one tile that is open on all sides, and is there only to be crossed.
    bool isCorridor() const;
    /// The same, but open only above and below.
    bool isLadder() const;
    /// True for a room that is there only for what it supplies.
    bool isStore() const;
};

/// How a type fares in a duel.
struct Combat {
    double hp;
    double damage;    ///< Of one shot.
    double reloadMs;  ///< From shot to shot, or without a weapon how long one load of what it needs lasts.
    double capacity;  ///< Loads of each resource that it supplies.
    double blast;     ///< The damage to its neighbors, if it is destroyed while full.
};
Combat combatOf(const ModuleType& type);

/// By Side, as files spell them.
inline const std::vector<std::string> placementNames{"stern", "bow", "top", "bottom"};

/// The resource that puts out fires.
inline constexpr std::string_view water = "water";

const PropertyTable<ModuleType>& moduleTypeTable();

}  // namespace slipway::airship
