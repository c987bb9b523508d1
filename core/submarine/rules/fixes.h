#pragma once

#include <functional>
#include <string>

#include "core/model/alert.h"
#include "core/submarine/edit/reinforce.h"
#include "core/submarine/model/submarine.h"

/// Fixes that suit any boat, and so serve as commands too.
namespace slipway::submarine {

/// A fix whose edit may not succeed, and then says so with `excuse`.
Fix attempt(std::string title, std::function<bool(Submarine&)> edit, std::string excuse);

/// Shifts, adds and removes ballast until the boat hovers level. Its remark says what it did.
Fix stowing();

/// Reinforces the hull for its required depth. The answer with the fewest changes gives way to one that meets
/// the rest of the brief.
Fix reinforcing(Aim aim);

/// What an answer does, and how far it gets toward `depth`.
std::string remarkOn(const Reinforcement& answer, double depth);

Fix addingPassages();

inline constexpr std::string_view noPlaceForPart = "There is no free place for it";

/// Moves a part to the nearest place that suits it.
Fix movingToFreePlace(RecordRef part);

}  // namespace slipway::submarine
