#include "widgets/exchange/picture_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>

#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/picture.h"

namespace slipway {

Picture pictureOf(Editor& editor, const PictureOptions& options) {
    return options.showsAlerts ? Picture(editor.scene(), editor.session().alerts()) : Picture(editor.scene());
}

Task<std::optional<PictureOptions>> askAboutPicture(Editor& editor) {
    constexpr QSize previewSize(620, 480);
    QDialog dialog(dialogParent());
    dialog.setWindowTitle("Export a picture");
    auto* preview = new QLabel;
    preview->setFixedSize(previewSize);
    preview->setAlignment(Qt::AlignCenter);
    auto* alerts = new QCheckBox("Numbered alerts");
    auto* width = new QSpinBox;
    width->setAccessibleName("Width");
    width->setRange(PictureOptions::leastWidth, PictureOptions::mostWidth);
    width->setValue(PictureOptions().width);
    width->setSuffix(" pixels");
    const auto choice = [&] {
        return PictureOptions{.showsAlerts = alerts->isChecked(), .width = width->value()};
    };
    const auto refresh = [&] {
        QImage image =
            pictureOf(editor, choice()).image(qRound(previewSize.width() * dialog.devicePixelRatio()));
        image.setDevicePixelRatio(dialog.devicePixelRatio());
        preview->setPixmap(QPixmap::fromImage(image));
    };
    QObject::connect(alerts, &QCheckBox::toggled, &dialog, refresh);
    // Later, and once: the editor asks while its parts are still hearing of a change.
    QTimer refreshSoon;
    refreshSoon.setSingleShot(true);
    QObject::connect(&refreshSoon, &QTimer::timeout, &dialog, refresh);
    QObject::connect(&editor, &Editor::repaintNeeded, &refreshSoon, qOverload<>(&QTimer::start));

    auto* side = new QVBoxLayout;
    side->addWidget(plainLabel("Overlays", "heading"));
    for (QAction* toggle : editor.overlayToggles()) {
        auto* box = new QCheckBox(toggle->text());
        box->setChecked(toggle->isChecked());
        box->setToolTip(plainTip(toggle->whatsThis()));
        QObject::connect(box, &QCheckBox::clicked, toggle, &QAction::setChecked);
        QObject::connect(toggle, &QAction::toggled, box, &QCheckBox::setChecked);
        side->addWidget(box);
    }
    side->addWidget(alerts);
    side->addWidget(plainLabel("Width of a PNG", "heading"));
    side->addWidget(width);
    side->addStretch();
    side->addWidget(makeButtons(dialog, "Export…"));
    auto* columns = new QHBoxLayout(&dialog);
    columns->addWidget(preview);
    columns->addLayout(side);
    refresh();
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? std::optional(choice()) : std::nullopt;
}

}  // namespace slipway
