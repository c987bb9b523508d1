#include "widgets/catalog/art_fields.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QSpinBox>

#include "core/base/read_file.h"
#include "core/project/paths.h"
#include "core/sharing/catalog_edits.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/property_form.h"
#include "widgets/controls/sketch.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/paint/art.h"

namespace slipway {
namespace {

/// The cells of `step` pixels that a trail spans, as far as they are on the sheet.
QRect cellsUnder(const Sketch::Trail& trail, int step, QSize sheet) {
    const auto cellOf = [&](Vec2 at) {
        return QRect(QPoint(qFloor(at.x / step), qFloor(at.y / step)) * step, QSize(step, step));
    };
    return cellOf(trail.front()).united(cellOf(trail.back())) & QRect({}, sheet);
}

Box boxOf(const QRect& pixels) {
    return {{1.0 * pixels.x(), 1.0 * pixels.y()},
            {1.0 * pixels.x() + pixels.width(), 1.0 * pixels.y() + pixels.height()}};
}

Task<> pickRegion(ShownArt shown) {
    const auto sheet = Art::of(*shown.project).find({.name = shown.art.name, .folder = shown.art.folder});
    if (!sheet) co_return co_await complain("Region", "The picture cannot be read.");
    const QSize size = sheet->region.size().toSize();
    const std::vector<int> start = shown.art.region.value_or(std::vector{0, 0, size.width(), size.height()});
    QRect region(start[0], start[1], start[2], start[3]);

    QDialog dialog(dialogParent());
    dialog.setWindowTitle("Region of " + toQt(shown.art.name));
    dialog.resize(640, 520);
    auto* step = new QSpinBox;
    step->setAccessibleName("Snap to");
    step->setRange(1, 4096);
    step->setValue(qRound(shown.project->settings.pixelsPerTile));
    step->setSuffix(" px");
    auto* view = new SketchView;
    view->setAccessibleName("Sheet");
    const Sketch::Mode choosing{"Region", "Click a cell, or drag over several.",
                                [&](const Sketch::Trail& trail) {
                                    if (const QRect cells = cellsUnder(trail, step->value(), size);
                                        !cells.isEmpty())
                                        region = cells;
                                },
                                [&](View& on, const Sketch::Trail& trail) {
                                    on.box(boxOf(cellsUnder(trail, step->value(), size)), ink::light, 0.2);
                                }};
    view->show(std::make_shared<const Sketch>(
        Sketch{.project = shown.project,
               .bounds = boxOf({{}, size}),
               .background = QColor(0x3a, 0x40, 0x4c),
               .paint = [&](View& on) { on.art.paint(on.painter, *sheet, QRectF({}, size)); },
               .paintMarks = [&](View& on) { on.box(boxOf(region), ink::selection, 0.2); },
               .modes = {choosing}}));
    QObject::connect(view, &SketchView::drawn, [](const std::function<void()>& finish) { finish(); });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel("Snap to"));
    row->addWidget(step);
    row->addWidget(makeButtons(dialog, "Use this region"), 1);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(view, 1);
    column->addLayout(row);
    const bool isAccepted = co_await ask(dialog);
    if (isAccepted)
        shown.change([&](Artwork& art) {
            art.region = {region.x(), region.y(), region.width(), region.height()};
        });
}

Task<> pickPicture(ShownArt shown) {
    const std::filesystem::path start = shown.art.isFile()         ? shown.art.file()
                                        : shown.project->hasFile() ? shown.project->folder()
                                                                   : shown.art.folder;
    const std::filesystem::path chosen =
        co_await askForPath("Picture", fromPath(start), "Pictures (*.png *.svg)");
    if (chosen.empty()) co_return;
    SharedEdit copy;
    const std::filesystem::path file =
        placeInProject(folderOf(chosen) / chosen.filename(), *shown.project, copy);
    writeFiles(copy, OutputGuard({}));
    shown.change([&](Artwork& art) {
        if (!art.isFile() || !isSameFile(art.file(), file)) art.region.reset();
        art.name = linkTo(file, art.folder);
    });
}

}  // namespace

std::vector<Field> artFields(const ShownArt& shown) {
    static const PropertyTable<Artwork> table = artworkTable();
    Form form;
    const auto change = [apply = shown.change](const QString&, const std::function<void(Artwork&)>& edit) {
        apply(edit);
    };
    addFields(form, {}, table, {&shown.art}, change);
    Field picture = form.front().fields.front();
    Field region = form.front().fields.back();
    picture.extras = {{"Choose a picture", "icons/open", [shown] { pickPicture(shown); }}};
    picture.placeholder = "none";
    region.extras = {{"Choose a region", "icons/region", [shown] { pickRegion(shown); }}};
    if (shown.art.isFile()) return {picture, region};
    if (shown.drawings.empty()) return {picture};

    std::vector<std::string> choices = shown.drawings;
    choices.insert(choices.begin(), shown.usualDrawing);
    const auto choose = [shown](const std::string& name) {
        shown.change([&](Artwork& art) { art.name = name == shown.usualDrawing ? "" : name; });
    };
    picture.value.clear();
    return {picture, Field::choice("Drawing", shown.art.name.empty() ? shown.usualDrawing : shown.art.name,
                                   choices, choose)
                         .withHelp("The built-in drawing to show it with, while it has no picture.")};
}

}  // namespace slipway
