#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/check/analysis.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/analysis/weak_spot.h"

namespace slipway::submarine {

Figures figureTable();

/// All that is worked out about one boat, whole or with some rooms flooded.
class SubmarineStudy final : public Study {
public:
    using Listener = std::function<void(std::shared_ptr<const SubmarineStudy>)>;

    /// Rooms and floating, which take no time. The strength is left to `completed`.
    explicit SubmarineStudy(std::shared_ptr<const Submarine> design);

    /// The same for the boat of `other`, with those rooms flooded.
    SubmarineStudy(const SubmarineStudy& other, Flooding flooded);

    /// The same with the strength. `onElastic` is given a study that has the stresses, but no more yet.
    std::shared_ptr<const SubmarineStudy> completed(const Job& job = {},
                                                    const Listener& onElastic = {}) const;

    Figures figures() const override { return figureTable(); }
    void addDetails(json::Draft& summary, const SummaryOptions& options) const override;

    /// The hull is too large, or with `elastic` there, a solver has given up.
    bool isUnsolved() const { return isComplete && !collapse && flooding.count() < hull->rooms().size(); }

    std::shared_ptr<const Submarine> boat;
    std::shared_ptr<const Hull> hull;
    Flooding flooding;
    Floating floating;

    // Once it is complete these are all there, unless no room is dry or it `isUnsolved`.
    std::shared_ptr<const Elastic> elastic;
    std::optional<Collapse> collapse;
    std::optional<WeakSpot> weakSpot;
    bool isComplete = false;
};

}  // namespace slipway::submarine
