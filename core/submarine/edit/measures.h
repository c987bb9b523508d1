#pragma once

#include <vector>

#include "core/base/job.h"
#include "core/submarine/model/hull.h"

namespace slipway::submarine {

/// One way to strengthen a part of a hull.
struct Remedy {
    const Material* material = nullptr;
    std::vector<Bar> newBars;  ///< Of that material.
};

/// A part of a hull that is strengthened as a whole, with its mirror images: the roof, floor or end of a
/// room, one of its struts, or a bay that takes evenly spaced new ones.
struct Measure {
    bool addsStruts() const { return nodes.empty() && bars.empty(); }

    // What a remedy makes of its material, where that is stronger.
    std::vector<std::size_t> nodes;
    std::vector<std::size_t> bars;

    std::vector<Remedy> remedies;  ///< Those of fewer struts first, and then those of weaker material.
};

/// All that Reinforce may do to a boat. It keeps to the allowed materials and out of the locked areas, and no
/// strut crosses a part, but for solid ballast where no other place is near.
std::vector<Measure> measuresFor(const Submarine& boat, const Hull& hull, const Job& job = {});

/// For each measure, the index of a remedy or none.
using Plan = std::vector<std::optional<std::size_t>>;

/// Changes the materials of `hull`, and adds to its bars.
void applyRemedy(const Measure& measure, const Remedy& remedy, Hull& hull);

}  // namespace slipway::submarine
