#include "widgets/grid/resize_dialog.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>

#include "core/base/text.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {

Task<std::optional<TileRect>> askForFrame(const GridDesign& shown) {
    const auto design = std::static_pointer_cast<const GridDesign>(shown.clone());
    QDialog dialog(dialogParent());
    dialog.setWindowTitle("Resize the grid");
    auto* form = new QFormLayout(&dialog);
    const auto addSide = [&](const char* label, int tiles) {
        auto* box = new QSpinBox;
        box->setRange(1, limits::gridSide);
        box->setValue(tiles);
        box->setSuffix(" tiles");
        box->setAccessibleName(label);
        form->addRow(label, box);
        return box;
    };
    QSpinBox* width = addSide("Width", design->size().width);
    QSpinBox* height = addSide("Height", design->size().height);

    QButtonGroup anchors;
    auto* square = new QGridLayout;
    const QStringList places{"Top left", "Top",         "Top right", "Left",        "Middle",
                             "Right",    "Bottom left", "Bottom",    "Bottom right"};
    for (int place = 0; place < places.size(); ++place) {
        anchors.addButton(new QRadioButton(places[place]), place);
        square->addWidget(anchors.button(place), place / 3, place % 3);
    }
    anchors.button(4)->setChecked(true);
    form->addRow("Keep the design at the", square);
    QLabel* loss = plainLabel({}, "error");
    form->addRow(loss);
    form->addRow(makeButtons(dialog, "Resize"));

    const auto frame = [&] {
        const Size old = design->size();
        const int anchor = anchors.checkedId();
        return TileRect{{(old.width - width->value()) * (anchor % 3) / 2,
                         (old.height - height->value()) * (anchor / 3) / 2},
                        {width->value(), height->value()}};
    };
    const auto warn = [&] {
        const std::size_t lost = design->everything().without(design->within(frame())).count();
        loss->setText(lost == 0 ? "" : toQt(countOf(lost, "thing")) + " would fall outside, and be erased.");
    };
    for (const QSpinBox* box : {width, height}) QObject::connect(box, &QSpinBox::valueChanged, &dialog, warn);
    QObject::connect(&anchors, &QButtonGroup::idClicked, &dialog, warn);
    warn();
    width->selectAll();
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? std::optional(frame()) : std::nullopt;
}

}  // namespace slipway
