#pragma once

#include "widgets/grid/grid_editor.h"
#include "widgets/submarine/scenario.h"
#include "widgets/submarine/sea_trials.h"

namespace slipway::submarine {

class SubmarineEditor final : public GridEditor {
public:
    explicit SubmarineEditor(Session& session);

    const Submarine& boat() const { return static_cast<const Submarine&>(design()); }
    const Scenario& scenario() const { return scenario_; }

    void paintSelection(View& view) override;
    void paintPiece(View& view, const Stamp& piece) const override;
    Form form() override;

    // A strut is no stamp, so its entries in the palette pick up the strut tool.
    void choose(const QString& entryId) override;
    QString chosenEntry() const override;
    void chooseDefinition(const CatalogSection& section, const std::string& name) override;

    std::vector<OutlineBranch> outline() override;
    void escape() override;

protected:
    void followReport() override { scenario_.followReport(); }
    std::vector<PaletteStamp> paletteStamps() const override;
    QColor paletteBackground() const override;

private:
    void addOwnTools();
    void addOwnCommands();
    void toggleDoors();
    void addMaterial();
    void addType();
    Form selectionForm();
    Form entryForm(const QString& entryId);

    SubmarineScene& boatScene() const { return static_cast<SubmarineScene&>(scene()); }

    Scenario scenario_{session(), boatScene()};
    SeaTrials trials_{*this, boatScene(), scenario_};
    std::string strutMaterial_;
    QAction* strutTool_ = nullptr;
    QAction* breachTool_ = nullptr;
    Catalog<Material> paletteMaterials_;  ///< What the palette was last filled from.
    Catalog<PartType> paletteTypes_;
};

}  // namespace slipway::submarine
