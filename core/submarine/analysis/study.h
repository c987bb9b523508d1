#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/check/analysis.h"
#include "core/submarine/analysis/crew_plan.h"
#include "core/submarine/analysis/damage.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/strength/load_path.h"
#include "core/submarine/strength/weak_spot.h"

namespace slipway::submarine {

Figures figureTable();

/// How the commands name a room.
json::Draft draftRoom(const Hull& hull, std::size_t index);

/// The multiplications that one dive may take. A billion take about a second.
double diveEffortOf(Trials trials);

/// All that is worked out about one boat, whole or with some rooms flooded.
class SubmarineStudy final : public Study {
public:
    using Listener = std::function<void(std::shared_ptr<const SubmarineStudy>)>;

    /// Rooms, floating and the crew, which take no time. The strength is left to `completed`.
    explicit SubmarineStudy(std::shared_ptr<const Submarine> design);

    /// The same for the boat of `other`, with those rooms flooded.
    SubmarineStudy(const SubmarineStudy& other, Flooding flooded);

    /// The same with the strength. `onElastic` is given a study that has the stresses, but no more yet.
    std::shared_ptr<const SubmarineStudy> completed(const Job& job = {},
                                                    const Listener& onElastic = {}) const;

    // These take a complete study further.

    /// With a dive to the collapse, unless `trials` are none or the hull is unsolved.
    std::shared_ptr<const SubmarineStudy> dived(Trials trials, const Job& job = {}) const;

    /// With as much of a dive as it takes to tell whether the hull holds its required depth, which is often
    /// none.
    std::shared_ptr<const SubmarineStudy> proven(Trials trials, const Job& job = {}) const;

    /// Whether the formulas leave too little to spare at that depth to be trusted.
    bool isDoubtfulAt(double depth) const;

    /// The dive has given up, and not after the hull had held its required depth.
    bool isUnproven() const;

    /// m. None unless a dive has gone as far as that.
    std::optional<double> collapseDepth() const {
        return sounding ? sounding->collapseDepth() : std::nullopt;
    }

    /// m. The lesser of the rated depth and the dive's.
    std::optional<double> provenDepth() const;

    Figures figures() const override { return figureTable(); }
    void addDetails(json::Draft& summary, const SummaryOptions& options) const override;

    /// The hull is too large, or with `elastic` there, a solver has given up.
    bool isUnsolved() const { return isComplete && !collapse && flooding.count() < hull->rooms().size(); }

    std::shared_ptr<const Submarine> boat;
    std::shared_ptr<const Hull> hull;
    Flooding flooding;
    Floating floating;
    std::shared_ptr<const Crew> crew;  ///< Of the boat with no room flooded.

    // Once it is complete these are all there, unless no room is dry or it `isUnsolved`.
    std::shared_ptr<const Elastic> elastic;
    std::optional<Collapse> collapse;
    std::optional<WeakSpot> weakSpot;
    bool isComplete = false;

    std::optional<Sounding> sounding;
    std::optional<std::vector<Damage>> damage;  ///< For each room.
    bool awaitsTrial = false;                   ///< Which may yet bring those two.

private:
    std::shared_ptr<const SubmarineStudy> sounded(Trials trials, double enough, const Job& job) const;
};

}  // namespace slipway::submarine
