#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/model/origin.h"
#include "core/planet/model/settings.h"
#include "core/project/artwork.h"
#include "core/project/catalog.h"

namespace slipway::planet {

/// The part that an entity plays in a level. All but the last are the built-in classes.
enum class Role { Ship, Pedestal, FuelPod, Reactor, Turret, Switch, Scenery };
inline constexpr std::array<std::string_view, 6> roleNames{"Ship",    "Pedestal", "FuelPod",
                                                           "Reactor", "Turret",   "Switch"};

inline constexpr double orbRadius = 0.3;
/// A ship's drawing is made for this radius, and scaled to any other.
inline constexpr double drawnShipRadius = 0.5;
/// The length of the rod between a ship and the orb that it tows.
inline double tetherOf(const Settings& ship) {
    return std::max(*ship.reach, 2 * (*ship.radius + orbRadius));
}

/// Three numbers are a circle: x, y and radius. Otherwise they are the x and y of each point on a line.
/// The entity stands at the origin and faces +y.
using Stroke = std::vector<double>;
using Drawing = std::vector<Stroke>;

/// A built-in class, or what a document adds to one, or a class of the document's own.
struct EntityClass {
    std::string name;
    std::optional<Role> base;  ///< The built-in class to start from. Without it, the one of the same name.
    std::optional<std::string> color;  ///< "#rrggbb"
    std::optional<Drawing> drawing;
    Settings settings;
    Artwork art;                  ///< In place of the drawing.
    std::optional<Vec2> artSize;  ///< Of its body, where it has a picture. Without it, that of its drawing.
    Origin origin;
    std::string script;  ///< A Lua file, from the folder of `art`, or a built-in one. May be empty.

    Role role() const;
};

const EntityClass& builtInClass(const Catalog<EntityClass>& classes, Role role);

/// All that holds for the class `name`: the document's keys over the built-in ones. An unknown class is
/// scenery with no drawing.
EntityClass resolveClass(const Catalog<EntityClass>& classes, const std::string& name);

const PropertyTable<EntityClass>& classTable();

}  // namespace slipway::planet
