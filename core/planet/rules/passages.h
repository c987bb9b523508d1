#pragma once

#include "core/planet/rules/facts.h"

namespace slipway::planet {

/// Cuts a smooth way through what blocks it, wide enough for the orb in tow if that must come through.
Fix cutPassage(std::string title, const Facts& facts, const Blockage& blockage);

}  // namespace slipway::planet
