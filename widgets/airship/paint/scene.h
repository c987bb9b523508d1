#pragma once

#include "core/airship/analysis/study.h"
#include "widgets/paint/scene.h"

namespace slipway::airship {

class AirshipScene final : public Scene {
public:
    explicit AirshipScene(Snapshot design);

    const Airship& ship() const { return static_cast<const Airship&>(*design()); }
    const AirshipStudy& study() const { return studyAs<AirshipStudy>(); }
    /// Null before the first.
    std::shared_ptr<const AirshipStudy> sharedStudy() const {
        return std::static_pointer_cast<const AirshipStudy>(anyStudy());
    }

    Box bounds() const override { return ship().extent().box(); }

    // What the designer has put down for the overlays.
    std::optional<RecordRef> pinnedModule;  ///< That the crew travel to.
    std::optional<Tile> routeStart;
    std::optional<Vec2> gunTarget;

protected:
    void paintBackdrop(View& view) override;
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintTrial(View& view, const TrialFrame& shown) override;
};

}  // namespace slipway::airship
