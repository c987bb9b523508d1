#pragma once

#include "core/submarine/analysis/study.h"
#include "core/submarine/strength/pressure.h"
#include "widgets/paint/travel_overlay.h"
#include "widgets/submarine/paint/cutaway.h"

namespace slipway::submarine {

class SubmarineScene final : public CrewedScene {
public:
    explicit SubmarineScene(Snapshot design);

    const Submarine& boat() const { return static_cast<const Submarine&>(*design()); }

    /// It is of the boat with the breached rooms flooded.
    void showStudy(std::shared_ptr<const Study> shown) override;
    const SubmarineStudy& study() const { return studyAs<SubmarineStudy>(); }

    /// The latest study that has stresses, which stay on show until newer ones are there. Null if there are
    /// none.
    const SubmarineStudy* stressed() const { return stressed_.get(); }

    /// Of the design that is shown.
    const Cutaway& cutaway() const;

    Flooding floodingOf(const Hull& hull) const;

    const GridDesign& studiedDesign() const override { return *study().boat; }
    const Walkways& walkways() const override { return study().crew->plan; }

    Box bounds() const override { return boat().extent().box(); }

    double depth;  ///< m. At first, the required depth.

    /// A tile in each flooded room. Unlike a room's number, it still names the room after an edit.
    std::vector<Tile> breaches;

protected:
    void paintDistance(View& view) override { paintStillSea(view, depth); }
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintTrial(View& view, const TrialFrame& shown) override;

private:
    std::shared_ptr<const SubmarineStudy> stressed_;
    mutable std::optional<Cutaway> cutaway_;
};

}  // namespace slipway::submarine
