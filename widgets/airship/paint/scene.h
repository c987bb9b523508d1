#pragma once

#include "core/airship/analysis/study.h"
#include "widgets/airship/paint/duel_art.h"
#include "widgets/paint/travel_overlay.h"

namespace slipway::airship {

class AirshipScene final : public CrewedScene {
public:
    explicit AirshipScene(Snapshot design);

    const Airship& ship() const { return static_cast<const Airship&>(*design()); }
    const AirshipStudy& study() const { return studyAs<AirshipStudy>(); }

    const GridDesign& studiedDesign() const override { return *study().ship; }
    const Walkways& walkways() const override { return study().plan; }

    Box bounds() const override { return ship().extent().box(); }

    // What the designer has put down for the overlays.
    std::optional<Vec2> gunTarget;

protected:
    void paintDistance(View& view) override;
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintTrial(View& view, const TrialFrame& shown) override;

private:
    /// For a design that the study is not of.
    struct OwnPlan {
        Snapshot design;
        std::weak_ptr<const Study> study;
        std::optional<TileRect> patch;  ///< The plan is right only there, and the study's elsewhere.
        DeckPlan plan;
    };
    const OwnPlan& ownPlan();

    std::optional<OwnPlan> ownPlan_;
    std::optional<DuelPainter> duel_;
};

}  // namespace slipway::airship
