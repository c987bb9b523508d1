#pragma once

#include "core/airship/analysis/study.h"
#include "core/airship/battle/drill.h"
#include "widgets/airship/paint/scene.h"
#include "widgets/grid/grid_editor.h"

namespace slipway::airship {

class AirshipEditor final : public GridEditor {
public:
    explicit AirshipEditor(Session& session);

    const Airship& ship() const { return static_cast<const Airship&>(design()); }

    AirshipScene& shipScene() const { return static_cast<AirshipScene&>(scene()); }

    /// `plan` runs on another thread.
    void runDrill(const QString& title, const std::function<Drill(const AirshipStudy&, const Job&)>& plan);
    void paintPiece(View& view, const Stamp& piece) const override;
    Form form() override;
    void chooseDefinition(const CatalogSection& /*section*/, const std::string& name) override {
        choose(toQt(name));
    }

protected:
    std::vector<PaletteStamp> paletteStamps() const override;
    QColor paletteBackground() const override;

private:
    void addType();

    Catalog<ModuleType> paletteTypes_;  ///< What the palette was last filled from.
};

}  // namespace slipway::airship
