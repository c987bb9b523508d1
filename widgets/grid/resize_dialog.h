#pragma once

#include <optional>

#include "core/grid/grid_design.h"

namespace slipway {

/// Asks for the grid's new size and where the design goes on it. The answer is in the present coordinates.
std::optional<TileRect> askForFrame(const GridDesign& design);

}  // namespace slipway
