#pragma once

#include "core/base/job.h"
#include "core/submarine/edit/hold.h"
#include "core/submarine/edit/stow_goal.h"

namespace slipway::submarine {

/// By one search.
inline constexpr int mostBlocksAdded = 2000;

/// The hold with blocks of `iron` added or removed, and pieces shifted, as near to the goal as it finds.
Hold bestPlan(const Hold& start, const PartType& iron, const StowGoal& goal, const Job& job);

}  // namespace slipway::submarine
