#pragma once

#include <vector>

#include "core/airship/analysis/study.h"

namespace slipway::airship {

Alerts checkRules(const AirshipStudy& study, const Job& job = {});
const std::vector<const Rule*>& allRules();

}  // namespace slipway::airship
