#pragma once

#include "core/check/trial.h"
#include "core/model/alert.h"
#include "core/planet/autopilot/proof_file.h"
#include "core/planet/autopilot/solution.h"

namespace slipway::planet {

/// The message of the alert which shows that a planet cannot be won, waived or not. Empty if none does.
/// `alerts` are those of `checkRules`.
std::string argumentOfLoss(const PlanetStudy& study, const Alerts& alerts);

/// Whether it is an error only because it seems to keep the planet from being won.
bool deniesAWin(const Alert& alert);

/// Makes a warning of each such error that a script or a mechanism may prove wrong.
void leaveDoubtsToTrial(const Level& level, Alerts& alerts);

extern const Rule unreadProofRule;
extern const Rule unprovenRule;

/// None unless the file is there and cannot be read. One that only fails to win is no fault of the planet's.
Alerts checkProofFile(const SavedProof& saved);

/// None for a planet that is won.
Alerts checkProof(const Solution& solution, Trials trials);

}  // namespace slipway::planet
