#include "widgets/exchange/catalog_preview.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "core/base/text.h"
#include "core/document/catalog_section.h"
#include "core/document/load.h"
#include "core/grid/grid_design.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr QSize typePictureSize(112, 72);
constexpr int mostTypesPictured = 500;

/// A blank that has the catalog's definitions as its own.
Snapshot designWith(const std::string& catalog, const Kind& kind) {
    json::Draft root = json::Draft::object(blankOf(kind)->root());
    return readAs(kind, json::parse(json::write(root.adopt(json::parse(catalog).members()))));
}

QImage pictureOfType(const KindUi& ui, const GridDesign& design, const std::string& type, double pixelRatio) {
    Camera camera{.viewport = typePictureSize};
    camera.frame(design.rectOf({type}).box(), 4, Camera::actualSize);
    QImage picture =
        imageOf(typePictureSize, qRound(typePictureSize.width() * pixelRatio), [&](QPainter& painter) {
            painter.fillRect(QRect({}, typePictureSize), QColor(0x5b, 0x7c, 0x99));
            View view(painter, camera, Art::of(*design.project));
            ui.paintTile(view, design, type);
        });
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

}  // namespace

Task<bool> previewCatalog(const KindUi& ui, ImportedCatalog catalog, QString title) {
    QDialog dialog(dialogParent());
    dialog.setWindowTitle(title);
    dialog.resize(820, 560);

    auto* types = new QListWidget;
    types->setAccessibleName("Imported types");
    types->setViewMode(QListView::IconMode);
    types->setMovement(QListView::Static);
    types->setResizeMode(QListView::Adjust);
    types->setIconSize(typePictureSize);
    types->setGridSize(typePictureSize + QSize(14, 30));
    const Snapshot design = designWith(catalog.text, *ui.kind);
    for (const std::string& name : design->typeSection().ownNames(*design)) {
        auto* item = new QListWidgetItem(toQt(name), types);
        if (types->count() <= mostTypesPictured)
            item->setIcon(QPixmap::fromImage(pictureOfType(ui, dynamic_cast<const GridDesign&>(*design), name,
                                                           dialog.devicePixelRatio())));
    }
    auto* notes = new QPlainTextEdit;
    notes->setAccessibleName("Notes");
    notes->setReadOnly(true);
    notes->setPlaceholderText("Nothing is left out.");
    for (const std::string& note : catalog.notes) notes->appendPlainText(toQt(note));
    notes->moveCursor(QTextCursor::Start);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(
        toQt(countOf(catalog.count, "type") + ", with their doors and where crew can walk"), "heading"));
    column->addWidget(types, 3);
    column->addWidget(notes, 1);
    column->addWidget(makeButtons(dialog, "Save as a catalog…"));
    co_return co_await ask(dialog);
}

}  // namespace slipway
