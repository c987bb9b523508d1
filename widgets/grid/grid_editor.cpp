#include "widgets/grid/grid_editor.h"

#include <QApplication>

#include "core/base/text.h"
#include "core/compare/clashes.h"
#include "core/grid/grid_format.h"
#include "core/project/catalog.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/dialogs.h"
#include "widgets/editor/clipboard.h"
#include "widgets/grid/grid_tools.h"
#include "widgets/grid/resize_dialog.h"
#include "widgets/paint/tile_image.h"

namespace slipway {
namespace {

const QString savedStampPrefix = "stamp:";
constexpr int largestBrush = 32;

}  // namespace

GridEditor::GridEditor(Session& session, std::unique_ptr<Scene> scene)
    : Editor(session, std::move(scene)),
      selectedIn_(session.document()),
      savedStamps_(SavedStamps::of(design().kind())) {
    addTools();
    addCommands();
    connect(&savedStamps_, &SavedStamps::changed, this, &GridEditor::refreshPalette);
    connect(&session, &Session::documentReplaced, this,
            [this] { select(design().follow(static_cast<const GridDesign&>(*selectedIn_), selection_)); });
    connect(&session, &Session::historyChanged, this, [this] {
        selectedIn_ = this->session().history().current();
        if (chosen_.isEmpty()) adoptDefinitions();
    });
}

void GridEditor::setBrushSize(int size) {
    brushSize_ = std::clamp(size, 1, largestBrush);
    emit noticed(QString("The brush is %1 × %1.").arg(brushSize_));
    emit selectionChanged();
}

Form GridEditor::withBrushSection(Form form) {
    const bool isOneTile = emptiness_ || (stamp_ && stamp_->size().area() == 1);
    if (hasSelection() || !(eraser_->isChecked() || (isDrawing() && isOneTile))) return form;
    const auto set = [this](int size) { setBrushSize(size); };
    form.insert(form.begin(), {"Tool",
                               {Field::integer("Brush size", brushSize_, {1, largestBrush}, set)
                                    .withUnit("tiles")
                                    .withHelp("Ctrl+] and Ctrl+[ change it too.")}});
    return form;
}

void GridEditor::takeEmptiness(Size size) {
    emptiness_ = size;
    selectNone();
    if (!isDrawing()) drawingTools_.front()->trigger();
    emit paletteChanged();
    emit selectionChanged();
}

void GridEditor::takeAsStamp(const Snapshot& piece) {
    selectNone();
    drawingTools_.front()->trigger();
    takeStamp(std::static_pointer_cast<const GridDesign>(piece));
}

bool GridEditor::isDrawing() const {
    return std::ranges::any_of(drawingTools_, &QAction::isChecked);
}

void GridEditor::escape() {
    if (hasSelection()) {
        selectNone();
    } else {
        selectTool_->trigger();
    }
}

void GridEditor::takeStamp(Stamp stamp) {
    stamp_ = std::move(stamp);
    emptiness_.reset();
    stampName_ = "stamp";
    chosen_.clear();
    orientation_ = {};
    if (!isDrawing()) drawingTools_.front()->trigger();
    emit paletteChanged();
    emit selectionChanged();
}

/// So that the ghost of a stamp in hand shows what it will be in this design.
void GridEditor::adoptDefinitions() {
    if (stamp_)
        stamp_ = edited(
            *stamp_, [&](GridDesign& stamp) { resolveClashes(stamp, design(), OnClash::UseDestinations); });
}

void GridEditor::refreshPalette() {
    paletteStamps_ = paletteStamps();
    for (const auto& [name, stamp] : savedStamps_.stamps())
        paletteStamps_.push_back({savedStampPrefix + name, name, "Stamps", "A stamp that you saved.", stamp});
    auto entry = std::ranges::find(paletteStamps_, chosen_, &PaletteStamp::id);
    if (entry == paletteStamps_.end() && (!stamp_ || !chosen_.isEmpty())) entry = paletteStamps_.begin();
    if (entry != paletteStamps_.end()) {
        chosen_ = entry->id;
        stamp_ = entry->stamp->oriented(orientation_);
        if (chosen_.startsWith(savedStampPrefix)) adoptDefinitions();
        stampName_ = chosen_.startsWith(savedStampPrefix) ? "stamp" : entry->name.toLower();
    } else if (!chosen_.isEmpty()) {
        chosen_.clear();
        stamp_.reset();
    }
    emit paletteChanged();
}

std::vector<PaletteEntry> GridEditor::palette() const {
    std::vector<PaletteEntry> entries;
    for (const PaletteStamp& entry : paletteStamps_) {
        entries.push_back({entry.id, entry.name, entry.group, entry.help,
                           [this, stamp = entry.stamp](QPainter& painter, QSizeF size) {
                               painter.fillRect(QRectF({}, size), paletteBackground());
                               Camera camera{.viewport = size};
                               camera.frame(stamp->tiles().box(), 2);
                               View view(painter, camera, Art::of(*design().project));
                               paintPiece(view, stamp);
                           }});
    }
    return entries;
}

void GridEditor::choose(const QString& entryId) {
    const auto entry = std::ranges::find(paletteStamps_, entryId, &PaletteStamp::id);
    if (entry == paletteStamps_.end()) return;
    takeEntry(*entry);
}

Task<> GridEditor::takeEntry(PaletteStamp chosen) {
    finishDrag();
    Snapshot stamp = chosen.stamp;
    if (chosen.id.startsWith(savedStampPrefix)) stamp = co_await askAboutClashes(stamp, session().document());
    if (!stamp) co_return emit paletteChanged();
    selectNone();
    takeStamp(std::static_pointer_cast<const GridDesign>(stamp));
    if (stamp == chosen.stamp) chosen_ = chosen.id;
    if (!chosen.id.startsWith(savedStampPrefix)) stampName_ = chosen.name.toLower();
    emit hintChanged();
}

Task<> GridEditor::resize() {
    const std::optional<TileRect> frame = co_await askForFrame(design());
    if (frame) reframe("Resize", *frame);
}

Task<> GridEditor::saveStamp() {
    const Stamp stamp = hasSelection() ? design().copy(selection_) : stamp_;
    if (!stamp) co_return emit noticed("Select something first.");
    const std::optional<QString> name = co_await askForText("Save as a stamp", "Its name in the palette:");
    if (name && !name->isEmpty()) choose(savedStampPrefix + savedStamps_.add(*name, *stamp));
}

void GridEditor::forgetStamp() {
    if (!chosen_.startsWith(savedStampPrefix))
        return emit noticed("Choose a saved stamp in the palette first.");
    savedStamps_.remove(std::exchange(chosen_, {}).mid(savedStampPrefix.size()));
    emit noticed("The stamp is out of the palette, and still in hand.");
}

void GridEditor::orient(const QString& name, Orientation orientation) {
    if (isCarrying()) {
        cancelDrag();
        carried_ = carried_.value().oriented(orientation);
        carry(carryPasted(*this, *carried_));
    } else if (isDrawing() && stamp_) {
        stamp_ = stamp_->oriented(orientation);
        orientation_ = orientation_.then(orientation);
    } else if (hasSelection()) {
        commit(name, floating().oriented(orientation));
    } else {
        emit noticed("Select something first. Ctrl+A selects all.");
    }
}

void GridEditor::reframe(const QString& name, const TileRect& frame) {
    const std::size_t before = design().everything().count();
    session().edit<GridDesign>(name, [&](GridDesign& design) { design.reframe(frame); });
    selectNone();
    emit frameRequested(design().tiles().box());
    if (const std::size_t lost = before - design().everything().count()) {
        emit noticed(toQt(countOf(lost, "thing was", "things were")) +
                     " outside the new grid. Undo restores everything.");
    }
}

Section GridEditor::designSection(const QString& title) {
    const auto side = [this](const char* label, int Size::*member) {
        return Field::integer(label, design().size().*member, gridSideRange,
                              [this, member](int tiles) {
                                  TileRect frame = design().tiles();
                                  frame.size.*member = tiles;
                                  reframe("Resize", frame);
                              })
            .withUnit("tiles");
    };
    const auto rename = [this](const std::string& name) {
        session().edit<GridDesign>("Rename", [&](GridDesign& design) { design.name = name; });
    };
    return {title,
            {Field::text("Name", design().name, rename), side("Width", &Size::width),
             side("Height", &Size::height)}};
}

QString GridEditor::nameOfPoint(Vec2 point) const {
    return Editor::nameOfPoint(Tile::under(point).corner());
}

void GridEditor::paintGhost(View& view, const Stamp& stamp, Tile corner) const {
    view.onScreen([&] {
        Camera shifted = view.camera;
        shifted.center -= corner.corner();
        view.painter.setClipRect(view.camera.transform().mapRect(toQt(design().tiles().box())),
                                 Qt::IntersectClip);
        view.painter.setOpacity(0.75);
        View ghost(view.painter, shifted, view.art);
        paintPiece(ghost, stamp);
    });
}

void GridEditor::paintSelection(View& view) {
    const Box grid = design().tiles().box();
    view.painter.setPen(view.pen(withAlpha(ink::light, 0.45)));
    view.painter.setBrush(Qt::NoBrush);
    view.painter.drawRect(toQt(grid) & toQt(view.visible.grown(view.pixels(2))));
    const Vec2 middle = grid.center();
    if (symmetry_.leftRight)
        view.line(std::array{Vec2{middle.x, grid.min.y}, Vec2{middle.x, grid.max.y}}, ink::selection, 1,
                  Qt::DashLine);
    if (symmetry_.topBottom)
        view.line(std::array{Vec2{grid.min.x, middle.y}, Vec2{grid.max.x, middle.y}}, ink::selection, 1,
                  Qt::DashLine);

    const QColor tint = withAlpha(ink::selection, 0.4);
    if (!selection_.tiles.empty()) {
        tintTiles(view, design().tiles(), [&](Tile tile) {
            return std::ranges::binary_search(selection_.tiles, tile) ? tint.rgba() : noTint;
        });
    }
    QList<QRectF> rects;
    for (const std::size_t item : selection_.items) {
        if (const Box box = design().itemRect(item).box(); box.meets(view.visible)) rects.append(toQt(box));
    }
    view.painter.setRenderHint(QPainter::Antialiasing, false);
    view.painter.setPen(view.pen(ink::selection, rects.size() > 100 ? 0 : 2));
    view.painter.setBrush(withAlpha(ink::selection, 0.2));
    view.painter.drawRects(rects);
    if (selection_.count() > 1)
        view.box(design().boundsOf(selection_).box().grown(view.pixels(3)), ink::selection, 0, Qt::DashLine);
}

}  // namespace slipway
