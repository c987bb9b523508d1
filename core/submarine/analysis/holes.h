#pragma once

#include <vector>

#include "core/submarine/analysis/leaks.h"

namespace slipway::submarine {

/// The leaks into spaces that a few tiles would make rooms, and that no flood port marks, in reading order.
/// Where such a space is a corner of one that is flooded through a wider gap, that gap is named.
std::vector<Leak> holesIn(const Submarine& boat, const Hull& hull, const Job& job = {});

/// The same leak, with its plug where the wall most likely ran: of the lines near it that seal as well.
Leak withLikeliestPlug(Leak leak, const Submarine& boat);

}  // namespace slipway::submarine
