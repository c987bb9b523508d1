#pragma once

#include <vector>

#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

/// The rules that need no strength.
Alerts checkLayout(const SubmarineStudy& study, const Job& job = {});

/// `study` is complete.
Alerts checkStrength(const SubmarineStudy& study, const Job& job = {});

/// The other requirements. `study` has all that they need.
Alerts checkBrief(const SubmarineStudy& study, const Job& job = {});

const std::vector<const Rule*>& allRules();

}  // namespace slipway::submarine
