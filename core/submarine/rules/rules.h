#pragma once

#include <vector>

#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

/// The rules that need no strength.
Alerts checkLayout(const SubmarineStudy& study, const Job& job = {});

/// The others. `study` is complete.
Alerts checkStrength(const SubmarineStudy& study, const Job& job = {});

const std::vector<const Rule*>& allRules();

}  // namespace slipway::submarine
