#pragma once

#include <optional>

#include "core/grid/grid_design.h"
#include "widgets/controls/task.h"

namespace slipway {

/// Asks for the grid's new size and where the design goes on it. The answer is in the present coordinates.
Task<std::optional<TileRect>> askForFrame(const GridDesign& design);

}  // namespace slipway
