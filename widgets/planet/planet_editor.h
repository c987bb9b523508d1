#pragma once

#include "core/planet/analysis/study.h"
#include "core/planet/edit/drawing.h"
#include "core/planet/edit/snapping.h"
#include "core/planet/model/selection.h"
#include "widgets/editor/editor.h"
#include "widgets/planet/cockpit.h"
#include "widgets/planet/live_senses.h"

namespace slipway::planet {

/// What the tools go by, apart from the document.
struct ToolOptions {
    Snapping snapping;
    TerrainType terrainType = TerrainType::Rock;
    std::string entityClass = "Turret";
    bool placesTrigger = false;  ///< The class is then a switch.
    double tunnelWidth = 3;
    double smoothing = 4;  ///< Pixels: how far a freehand outline may stray from the hand.

    // For practice.
    bool startsWithDoorsOpen = false;
    bool startsWithOrb = false;
};

class PlanetEditor final : public Editor {
public:
    explicit PlanetEditor(Session& session);

    /// Of what is shown, previews too. It does not wait for the analysis.
    const Level& level() const { return *level_; }
    const Planet& planet() const { return level_->planet; }
    std::shared_ptr<const Level> sharedLevel() const { return level_; }
    PlanetScene& planetScene() const { return static_cast<PlanetScene&>(scene()); }

    bool isOverlayImminent() const override { return senses_.isWorking(); }

    /// It always names things of `level()`, and follows them through edits.
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// The same, and takes up the tool that can move it.
    void pick(const Selection& selection);

    template <class Change>
    void edit(const QString& name, const Change& change) {
        session().edit<Planet>(name, change);
    }

    /// Ctrl turns it off.
    Snapping snappingFor(const Pointer& pointer) const {
        return pointer.control() ? Snapping::none() : options.snapping;
    }

    void editNodes() { nodeTool_->trigger(); }
    void chooseClass(const std::string& name);
    void addClass();

    /// As the mouse picks it: with the rest of its rocks and groups, and without what is locked or hidden.
    Selection picked(const Selection& things) const;

    Cockpit& cockpit() { return cockpit_; }

    /// Null before the first.
    const Flight* lastFlight() const { return planetScene().lastFlight.get(); }

    QString hint() const override;
    bool eventFilter(QObject* canvas, QEvent* event) override;

    void paintSelection(View& view) override;
    Form form() override;

    std::vector<PaletteEntry> palette() const override;
    void choose(const QString& entryId) override;
    QString chosenEntry() const override;
    void chooseDefinition(const CatalogSection& /*section*/, const std::string& name) override {
        chooseClass(name);
    }

    bool hasSelection() const override { return !selection_.isEmpty(); }
    void selectAll() override;
    void selectNone() override { select({}); }
    void deleteSelection() override;
    void nudge(Vec2 direction, bool isLong) override;
    Snapshot copySelection() const override;
    void cutSelection() override;
    void paste(const Snapshot& piece, PasteAt place) override;
    void takeAsStamp(const Snapshot& piece) override;
    Members selectedThings() const override { return selection_.members(planet()); }
    void selectThings(const Members& things) override;
    void selectAlike() override;
    void selectBehind(const Pointer& pointer) override;
    std::vector<OutlineBranch> outline() override;
    QList<QAction*> contextCommands() const override { return selectionCommands_; }
    Vec2 snapped(const Pointer& pointer) const override {
        return snappingFor(pointer).snap(level(), pointer.at, pointer.pixel).at;
    }
    std::any savedSelection() const override { return selection_; }
    void restoreSelection(const std::any& saved) override;
    void escape() override;

    ToolOptions options;
    std::shared_ptr<const Level> stamp;  ///< What the Stamp tool puts down. May be null.

protected:
    void followReport() override;
    bool isSelecting() const override { return selectTool_->isChecked() || nodeTool_->isChecked(); }

private:
    void addTools();
    void addFlightCommands();

    void addSelectionCommands();
    void addSnapping();
    void addTerrainCommands();
    void followDocument();
    void followClasses();
    void chooseTerrainType(TerrainType terrainType);
    bool isDrawing() const;

    std::shared_ptr<const Level> level_ = planetScene().sharedLevel();  ///< That the selection is of.
    LiveSenses senses_{session(), planetScene()};
    Selection selection_;
    Cockpit cockpit_{*this};

    QAction* selectTool_ = nullptr;
    QAction* nodeTool_ = nullptr;
    QAction* placeTool_ = nullptr;
    QAction* stampTool_ = nullptr;
    QAction* digTool_ = nullptr;
    QAction* practiceTool_ = nullptr;
    QList<QAction*> shapeTools_;
    QAction* lastShapeTool_ = nullptr;
    QList<QAction*> selectionCommands_;
};

}  // namespace slipway::planet
