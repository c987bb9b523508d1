#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/airship/model/airship.h"
#include "core/base/job.h"
#include "core/model/alert.h"

namespace slipway::airship {

enum class Arranging {
    Add,
    /// First takes up the corridors, ladders and stores that are not named, locked or hidden.
    Anew,
};

/// A ship with its corridors, ladders and stores laid.
struct Arrangement {
    /// Throws Refusal for a ship that is past the limit.
    Arrangement(const std::shared_ptr<const Airship>& before, Arranging how, const Job& job = {});

    bool changesNothing() const { return added.empty() && removed.empty(); }

    std::shared_ptr<const Airship> ship;
    std::vector<std::size_t> added;    ///< Modules of `ship`.
    std::vector<std::size_t> outside;  ///< Those of them that are not within the hull.
    std::vector<TileRect> removed;
    std::string summary;               ///< "Lays 12 corridors and 1 ammo store."
    std::vector<std::string> effects;  ///< For each figure that it changes: "Cost: 240 → 260".
    Alerts errors;                     ///< That are left.
};

}  // namespace slipway::airship
