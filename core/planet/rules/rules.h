#pragma once

#include <vector>

#include "core/planet/analysis/study.h"

namespace slipway::planet {

/// `study` has its reach.
Alerts checkRules(const PlanetStudy& study, const Job& job = {});
const std::vector<const Rule*>& allRules();

}  // namespace slipway::planet
