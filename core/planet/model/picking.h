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

// These give one thing or none. What is small comes before what it lies on.
Selection objectAt(const Level& level, Vec2 at, double within);
Selection nodeAt(const Level& level, Vec2 at, double within);

/// Those that lie wholly in `box`.
Selection objectsIn(const Level& level, const Box& box);
Selection verticesIn(const Level& level, const Box& box);

}  // namespace slipway::planet
