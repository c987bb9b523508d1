#pragma once

#include "core/airship/analysis/study.h"
#include "widgets/airship/drill_player.h"
#include "widgets/airship/gun_overlay.h"
#include "widgets/airship/travel_overlay.h"
#include "widgets/grid/grid_editor.h"

namespace slipway::airship {

class AirshipEditor final : public GridEditor {
public:
    explicit AirshipEditor(Session& session);

    const Airship& ship() const { return static_cast<const Airship&>(design()); }

    void paintBackdrop(View& view) override;
    void paintDesign(View& view) override;
    void paintPiece(View& view, const Stamp& piece) const override;
    Form form() override;

protected:
    std::vector<PaletteStamp> paletteStamps() const override;
    QColor paletteBackground() const override;

private:
    void addType();

    TravelOverlay travel_{*this};
    GunOverlay guns_{*this};
    DrillPlayer drill_{*this};
    Catalog<ModuleType> paletteTypes_;  ///< What the palette was last filled from.
};

}  // namespace slipway::airship
