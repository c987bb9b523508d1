#pragma once

#include <optional>

#include "core/base/job.h"
#include "core/submarine/model/submarine.h"

namespace slipway::submarine {

/// The result of the `dive` command. None where there is nothing to simulate: no room is dry, or the hull is
/// too large to solve.
std::optional<json::Draft> diveSummary(const Submarine& boat, const Job& job = {});

}  // namespace slipway::submarine
