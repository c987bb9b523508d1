#pragma once

#include "core/planet/autopilot/sortie.h"

namespace slipway::planet {

/// Sends out sorties along the guides until one wins, or they have flown `mostFrames`. Each goes on from the
/// best flight of those before it, in another temper and with more patience. The first goes on from `lead`,
/// which gives the seed too. There is a guide. The result is that of the nearest, with the frames of all.
SortieResult searchForWin(const Course& course, std::span<const Guide> guides, const Replay& lead,
                          std::int64_t mostFrames, Team& team, const Job& job);

}  // namespace slipway::planet
