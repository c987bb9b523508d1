#pragma once

#include <functional>

#include "core/geometry/affine.h"
#include "core/planet/model/selection.h"

/// What is at a place. Objects are components and entities; nodes are vertices, edges and points.
namespace slipway::planet {

/// From the coordinates of its class's drawing to the planet's. `actor` has a pose.
Affine frameOf(const Actor& actor);

/// Around its drawing and its orb, in the drawing's coordinates.
Box bodyOf(const Actor& actor);
/// The part of that which a resolved class's picture is fitted into.
Box pictureBoxOf(const EntityClass& entityClass);

std::optional<std::size_t> nearestVertex(const Level& level, Vec2 at, double within,
                                         const std::function<bool(std::size_t)>& accepts);

/// The nearest spot that something could stand on: on any edge but a seam.
std::optional<EdgeSpot> nearestFooting(const Level& level, Vec2 at, double within);

/// The nearest such spot that has the same x as `at`, or the same y.
std::optional<EdgeSpot> footingInLine(const Level& level, Vec2 at, double Vec2::*axis);

/// Each entity and each component there, what is small before what it lies on, and then those that are near.
std::vector<Selection> objectsAt(const Level& level, Vec2 at, double within);
/// The caves that hold the point, each with what stands in it, the likelier one first.
std::vector<Selection> cavesAt(const Level& level, Vec2 at);
/// The cave, the entities in it and on its walls, and its islands.
Selection withContents(const Level& level, const Polygon& cave);
/// Whether a point is on the outline of a cave.
bool isOnWall(const Polygon& cave, Vec2 point);
/// False for a vertex that only a seam has a use for.
bool isCorner(const Level& level, std::size_t vertex);

// These give one thing or none, and nothing that is locked or hidden.
Selection objectAt(const Level& level, Vec2 at, double within);
Selection nodeAt(const Level& level, Vec2 at, double within);

/// Those that lie wholly in `box`.
Selection objectsIn(const Level& level, const Box& box);
Selection verticesIn(const Level& level, const Box& box);

}  // namespace slipway::planet
