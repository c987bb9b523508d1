#pragma once

#include "widgets/grid/grid_editor.h"
#include "widgets/submarine/dive_player.h"
#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

class SubmarineEditor final : public GridEditor {
public:
    explicit SubmarineEditor(Session& session);

    const Submarine& boat() const { return static_cast<const Submarine&>(design()); }
    const Scenario& scenario() const { return scenario_; }

    void paintBackdrop(View& view) override;
    void paintGrid(View& view) override;
    void paintDesign(View& view) override;
    void paintSelection(View& view) override;
    void paintPiece(View& view, const Stamp& piece) const override;
    Form form() override;

    // A strut is no stamp, so its entries in the palette pick up the strut tool.
    void choose(const QString& entryId) override;
    QString chosenEntry() const override;

    void escape() override;

protected:
    std::vector<PaletteStamp> paletteStamps() const override;
    QColor paletteBackground() const override;

private:
    void addOwnTools();
    void addOwnCommands();
    void askToReinforce();
    void addMaterial();
    void addType();
    Form selectionForm();
    Form entryForm(const QString& entryId);

    Scenario scenario_{session()};
    DivePlayer dive_{*this};
    std::string strutMaterial_;
    QAction* pressureToggle_ = nullptr;
    QAction* stressToggle_ = nullptr;
    QAction* strutTool_ = nullptr;
    Catalog<Material> paletteMaterials_;  ///< What the palette was last filled from.
    Catalog<PartType> paletteTypes_;
    std::optional<Cutaway> cutaway_;
};

}  // namespace slipway::submarine
