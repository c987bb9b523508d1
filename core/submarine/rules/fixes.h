#pragma once

#include <functional>
#include <string>

#include "core/model/alert.h"
#include "core/submarine/model/submarine.h"

/// Fixes that suit any boat, and so serve as commands too.
namespace slipway::submarine {

/// A fix whose edit may not succeed, and then says so with `excuse`.
Fix attempt(std::string title, std::function<bool(Submarine&)> edit, std::string excuse);

Fix addingBallast();

/// Takes out all solid ballast, and puts back what the boat needs to hover level.
Fix rebalancingBallast();

/// Makes `depth` the required depth and reinforces the hull for it. Its remark says how far it got.
Fix reinforcing(double depth);

inline constexpr std::string_view noPlaceForPart = "There is no free place for it";

/// Moves a part to the nearest place that suits it.
Fix movingToFreePlace(RecordRef part);

}  // namespace slipway::submarine
