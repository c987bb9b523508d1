#pragma once

#include "core/check/trial.h"
#include "core/model/alert.h"
#include "core/planet/autopilot/solution.h"

namespace slipway::planet {

/// The message of the alert which shows that a planet cannot be won, waived or not. Empty if none does.
/// `alerts` are those of `checkRules`.
std::string argumentOfLoss(const PlanetStudy& study, const Alerts& alerts);

/// Whether it is an error only because it seems to keep the planet from being won.
bool deniesAWin(const Alert& alert);

extern const Rule unprovenRule;

/// None for a planet that is won.
Alerts checkProof(const Solution& solution, Trials trials);

}  // namespace slipway::planet
