#pragma once

#include "core/submarine/analysis/study.h"
#include "widgets/paint/scene.h"
#include "widgets/submarine/paint/cutaway.h"

namespace slipway::submarine {

class SubmarineScene final : public Scene {
public:
    static constexpr double deepest = 20'000;  ///< m

    explicit SubmarineScene(Snapshot design);

    const Submarine& boat() const { return static_cast<const Submarine&>(*design()); }

    /// It is of the boat with the breached rooms flooded.
    void showStudy(std::shared_ptr<const Study> shown) override;
    const SubmarineStudy& study() const { return studyAs<SubmarineStudy>(); }

    /// The latest study that has stresses, which stay on show until newer ones are there. Null if there are
    /// none.
    const SubmarineStudy* stressed() const { return stressed_.get(); }

    Flooding floodingOf(const Hull& hull) const;

    Box bounds() const override { return boat().extent().box(); }

    double depth;  ///< m. At first, the required depth.

    /// A tile in each flooded room. Unlike a room's number, it still names the room after an edit.
    std::vector<Tile> breaches;

protected:
    void paintBackdrop(View& view) override { paintSea(view, depth); }
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintTrial(View& view, const TrialFrame& shown) override;

private:
    const Cutaway& cutaway();

    std::shared_ptr<const SubmarineStudy> stressed_;
    std::optional<Cutaway> cutaway_;
};

}  // namespace slipway::submarine
