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
    TrapDoor,  ///< A door that swings down, and closes again.
    Platform,  ///< A door that goes to and fro by itself.
};

inline bool isMechanism(TerrainType terrainType) {
    return terrainType == TerrainType::TrapDoor || terrainType == TerrainType::Platform;
}

inline bool isDoor(TerrainType terrainType) {
    return terrainType == TerrainType::Door || isMechanism(terrainType);
}

/// Returns false, and changes nothing, if the shape has no area or a cave meets no rock.
bool addShape(Planet& planet, const Polygon& shape, TerrainType terrainType);

/// A simple outline of few corners that keeps within about `tolerance` of a hand's `trace`. Where the trace
/// crosses itself, the largest loop counts. Empty if it encloses nothing.
Polygon outlineOfTrace(std::span<const Vec2> trace, double tolerance);

/// A passage along `trace`, in one piece unless it loops.
std::vector<Polygon> tunnelAlong(std::span<const Vec2> trace, double width);
/// `box` has an area.
Polygon ellipseIn(const Box& box);

/// A corner of an outline, or with a pull a point that it curves through.
struct Knot {
    Vec2 at;
    Vec2 pull;  ///< To the handle of the cubic curve that leads on.
};
/// Closed, with its curves as short sides.
Polygon outlineThrough(std::span<const Knot> knots);

}  // namespace slipway::planet
