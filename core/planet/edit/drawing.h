#pragma once

#include <span>

#include "core/planet/model/level.h"

/// What becomes of a shape that a designer draws.
namespace slipway::planet {

enum class TerrainType {
    Rock,      ///< A component of its own.
    MoreRock,  ///< Joined to the rock that it touches.
    Cave,      ///< Cut out of all rock.
    Door,      ///< With vertices of its own, so that moving it leaves the rock alone.
};

/// Returns false, and changes nothing, if the shape has no area or a cave meets no rock.
bool addShape(Planet& planet, const Polygon& shape, TerrainType terrainType);

/// A simple outline of few corners that keeps within about `tolerance` of a hand's `trace`. Where the trace
/// crosses itself, the largest loop counts. Empty if it encloses nothing.
Polygon outlineOfTrace(std::span<const Vec2> trace, double tolerance);

/// The outline of a passage along `trace`.
Polygon tunnelAlong(std::span<const Vec2> trace, double width);

}  // namespace slipway::planet
