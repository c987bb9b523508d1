#pragma once

#include <set>
#include <string>
#include <variant>

#include "core/planet/model/decimals.h"
#include "core/planet/model/level.h"

/// Edits that put entities and attachment points somewhere.
namespace slipway::planet {

/// In space, or on an edge.
using Location = std::variant<Vec2, EdgeSpot>;

/// Lists `attachment` with the component of `spot`, under a name that is free there.
PointRef addPoint(Planet& planet, Attachment attachment, const EdgeSpot& spot);
/// Takes points out of their lists, and leaves what names them as it is.
void unlist(Planet& planet, const std::set<PointRef>& points);

/// Returns the entity's index. On an edge, it gets a point of its own that is named after its class.
std::size_t addEntity(Planet& planet, const std::string& subclassName, const Location& place);

/// A point that only this entity stands on goes with it, under its name; in space it is dropped, unless it
/// has keys of the user's. On an edge, a direction of its own turns with the ground.
void placeEntity(Planet& planet, std::size_t entity, const Location& place);
/// Stands each of the entities, which are in space, on a wall that is within its own height, if one is. One
/// that faces away from the wall goes on doing so as that changes. Any other keeps its direction, if it
/// `keepsAim`.
void land(Planet& planet, const std::set<std::size_t>& entities, bool keepsAim);

/// Moves a point, and all that stands on it, which turns with the ground. Returns where it is now listed.
PointRef movePoint(Planet& planet, PointRef point, const EdgeSpot& spot);

/// Whatever stood on the points stays where it was, in space.
void erasePoints(Planet& planet, const std::set<PointRef>& points);

/// Their points go with them, unless others stand there too. Doors lose their link to a switch that goes.
void eraseEntities(Planet& planet, const std::set<std::size_t>& entities);

/// `reference` is "component.point".
void standOn(Entity& entity, const std::string& reference);

/// Leaves an entity in space, where it stands and as it faces.
void detach(const Actor& actor, Entity& entity);

/// Leaves in space whatever stands on one of the components, which are about to go.
void detach(const Level& before, Planet& planet, const std::set<std::size_t>& components);

/// The spot that lies `distance` further along the outline, round its corners, and across a seam onto the
/// next component. A positive distance is to the right for someone who stands there.
EdgeSpot slid(const Level& level, EdgeSpot spot, double distance);

/// Makes a component a door that `entity` opens, and gives that switch an id if it has none.
/// The switch takes that `place` among the door's, or is added after them.
void linkDoor(Planet& planet, std::size_t component, std::size_t entity, std::size_t place = 0);

/// Gives a switch the nearest door that has none, if there is one.
void linkNearestDoor(Planet& planet, std::size_t entity);

/// Makes a component a door that slides clear along its length. It is linked to the nearest switch that
/// opens nothing yet, if there is one.
void makeDoor(Planet& planet, std::size_t component);

/// Has a door swing about one of its ends in place of its slide, or slide again. One with a path keeps that.
void setHinged(Planet& planet, std::size_t door, bool isHinged);

/// What a new door that closes again starts with, and a new trigger area.
inline constexpr double usualSecondsOpen = 4;
inline constexpr Vec2 usualTriggerArea{4, 4};

}  // namespace slipway::planet
