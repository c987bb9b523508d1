#pragma once

#include <vector>

#include "core/planet/study.h"

namespace slipway::planet {

Alerts checkRules(const PlanetStudy& study, const Job& job = {});
std::vector<const Rule*> allRules();

}  // namespace slipway::planet
