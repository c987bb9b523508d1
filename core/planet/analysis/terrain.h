#pragma once

#include <functional>
#include <memory>

#include "core/planet/model/level.h"

namespace slipway::planet {

enum class DoorState { Shut, Open, Gone };

/// Of a component that is that far along its way, if it is a door.
Polygon cornersAt(const Level& level, std::size_t component, double share);

/// The terrain as it stops ships and sight. Its polygons have the indices of the components.
/// `stateOf` is asked about each door; without it, all are shut.
std::shared_ptr<const Solids> terrainOf(const Level& level,
                                        const std::function<DoorState(std::size_t)>& stateOf = {});

/// The same, with each door as far along its way as `shareOpen` says, from 0 to 1.
std::shared_ptr<const Solids> slidTerrainOf(const Level& level,
                                            const std::function<double(std::size_t)>& shareOpen);

/// True if so many edges lie across each other that working out their crossings would take minutes.
bool isTooIntricate(const Solids& terrain);

/// True if the level is so much larger than its ship that rounding may close a way that is wide open.
bool isTooVast(const Level& level);

/// True if a disc at `center` is clear of the terrain. It may touch.
bool fits(const Solids& terrain, Vec2 center, double radius);

/// About the nearest point to `center` that `accepts`, searched in rings that start `step` apart.
std::optional<Vec2> findSpot(Vec2 center, double step, const std::function<bool(Vec2)>& accepts);

}  // namespace slipway::planet
