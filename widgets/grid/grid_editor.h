#pragma once

#include "core/grid/floating_selection.h"
#include "core/grid/symmetry.h"
#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"
#include "widgets/grid/saved_stamps.h"

namespace slipway {

/// The editor of any design on a tile grid: selecting, stamping, shapes, symmetry, flips and the grid's size.
/// A subclass brings its scene, fills the palette, and adds its own tools.
class GridEditor : public Editor {
public:
    using Stamp = std::shared_ptr<const GridDesign>;

    /// An entry of the palette.
    struct PaletteStamp {
        QString id;
        QString name;
        QString group;
        QString help;
        Stamp stamp;
    };

    GridEditor(Session& session, std::unique_ptr<Scene> scene);

    /// As it is shown, preview included.
    const GridDesign& design() const { return static_cast<const GridDesign&>(*session().document()); }

    const GridSelection& selection() const { return selection_; }
    /// A selection that lets go of a floating wall puts down all that floats.
    void select(GridSelection selection);
    /// The selection as it floats, or as it would if it were lifted now.
    FloatingSelection floating() const;
    void preview(const FloatingSelection& floating);
    /// As an undo step, after which it floats on.
    void commit(const QString& name, const FloatingSelection& floating);

    /// What the drawing tools put down. Null until there is something.
    const Stamp& stamp() const { return stamp_; }
    QString stampName() const { return stampName_; }

    /// Makes `stamp` the one to draw with, and picks up the brush unless a drawing tool is in hand.
    void takeStamp(Stamp stamp);

    const Symmetry& symmetry() const { return symmetry_; }
    /// The size of the emptiness that is in hand in place of a stamp, and erases with any tool.
    const std::optional<Size>& emptiness() const { return emptiness_; }
    void takeEmptiness(Size size);
    /// Tiles across, for the eraser and for stamps of one tile.
    int brushSize() const { return brushSize_; }
    /// As the mouse picks it: with the rest of its groups, and without what is locked or hidden.
    GridSelection picked(const GridSelection& things) const;

    /// A design or a stamp alone, with no backdrop.
    virtual void paintPiece(View& view, const Stamp& piece) const = 0;

    /// The stamp, faintly, with its top left at `corner`, as far as it is on the grid.
    void paintGhost(View& view, const Stamp& stamp, Tile corner) const;

    void paintSelection(View& view) override;
    QString nameOfPoint(Vec2 point) const override;

    std::vector<PaletteEntry> palette() const override;
    void choose(const QString& entryId) override;
    QString chosenEntry() const override { return emptiness_ ? QString() : chosen_; }

    bool hasSelection() const override { return !selection_.isEmpty(); }
    void selectAll() override { restoreSelection(SavedSelection{design().unguarded(design().everything())}); }
    void selectNone() override { select({}); }
    void deleteSelection() override;
    void nudge(Vec2 direction, bool isLong) override;
    Snapshot copySelection() const override { return design().extract(selection_); }
    void cutSelection() override;
    void paste(const Snapshot& piece, PasteAt place) override;
    void takeAsStamp(const Snapshot& piece) override;
    Members selectedThings() const override { return design().membersOf(selection_); }
    void selectThings(const Members& things) override;
    void selectAlike() override { select(design().unguarded(design().alike(selection_))); }
    void selectBehind(const Pointer& pointer) override;
    std::vector<OutlineBranch> outline() override;
    QList<QAction*> contextCommands() const override {
        return hasSelection() ? selectionCommands_ : QList<QAction*>();
    }
    Vec2 snapped(const Pointer& pointer) const override;
    std::any savedSelection() const override;
    void restoreSelection(const std::any& saved) override;
    void escape() override;

protected:
    std::span<const std::size_t> selectedItems() const override { return selection_.items; }

    bool isSelecting() const override { return selectTool_->isChecked(); }
    bool isPlacing() const override { return isDrawing(); }
    /// One row of the outline for each of `count` things.
    OutlineBranch branchOf(const QString& title, std::size_t count,
                           const std::function<GridSelection(std::size_t)>& thingAt) const;
    /// The palette's entries. The first is what the brush starts with.
    virtual std::vector<PaletteStamp> paletteStamps() const = 0;

    /// To be called at the end of the constructor, and whenever `paletteStamps()` may have changed.
    void refreshPalette();

    /// Whether the tool in hand puts down the stamp.
    bool isDrawing() const;

    /// Behind the palette's pictures.
    virtual QColor paletteBackground() const = 0;

    /// The name and the size, for the form.
    Section designSection(const QString& title);

    /// The top left of the selection, for the form.
    std::vector<Field> positionFields();
    /// Of the selected items.
    Field idField();
    /// Makes the field of the selected items' type keep their footing.
    void keepFootingIn(Field& typeField);
    /// Puts the brush's size first, if the tool in hand has one.
    Form withBrushSection(Form form);

private:
    struct Float {
        FloatingSelection things;
        std::size_t step;  ///< That it made. After another, it has to be lifted again.
    };

    struct SavedSelection {
        GridSelection selection;
        std::optional<Float> floating;
    };
    void addTools();
    void addCommands();
    void addRowCommands();
    void setBrushSize(int size);
    void adoptDefinitions();
    void orient(const QString& name, Orientation orientation);
    void reframe(const QString& name, const TileRect& frame);
    Task<> takeEntry(PaletteStamp chosen);
    Task<> resize();
    Task<> saveStamp();
    void forgetStamp();

    GridSelection selection_;
    std::optional<Float> float_;
    std::optional<FloatingSelection> carried_;  ///< The last paste that followed the mouse.
    Snapshot selectedIn_;                       ///< The state whose indices the selection holds.
    Symmetry symmetry_;
    std::vector<PaletteStamp> paletteStamps_;
    SavedStamps& savedStamps_;
    Stamp stamp_;
    QString stampName_;
    QString chosen_;
    Orientation orientation_;  ///< Of the stamp, against its palette entry.
    QAction* selectTool_ = nullptr;
    QList<QAction*> drawingTools_;
    QAction* eraser_ = nullptr;
    QList<QAction*> selectionCommands_;
    std::optional<Size> emptiness_;
    int brushSize_ = 1;
};

}  // namespace slipway
