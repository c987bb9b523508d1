#include "widgets/exchange/picture_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QTimer>

#include "widgets/controls/theme.h"
#include "widgets/editor/dialogs.h"
#include "widgets/exchange/picture.h"

namespace slipway {

std::optional<PictureChoice> askAboutPicture(const KindUi& ui, Editor& editor) {
    constexpr QSize previewSize(620, 480);
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle("Export a picture");
    auto* preview = new QLabel;
    preview->setFixedSize(previewSize);
    preview->setAlignment(Qt::AlignCenter);
    auto* alerts = new QCheckBox("Numbered alerts");
    auto* width = new QSpinBox;
    width->setAccessibleName("Width");
    width->setRange(Picture::leastWidth, Picture::mostWidth);
    width->setValue(Picture::usualWidth);
    width->setSuffix(" pixels");
    const auto choice = [&] {
        return PictureChoice{width->value(), alerts->isChecked() ? Picture::mostAlerts : 0};
    };
    const auto refresh = [&] {
        QImage image = Picture(ui, editor, choice().numberedAlerts)
                           .image(qRound(previewSize.width() * dialog.devicePixelRatio()));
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
    for (const Overlay& overlay : editor.overlays()) {
        auto* box = new QCheckBox(overlay.name);
        box->setChecked(overlay.isOn);
        box->setToolTip(plainTip(overlay.help));
        QObject::connect(box, &QCheckBox::clicked, overlay.toggle, &QAction::setChecked);
        QObject::connect(overlay.toggle, &QAction::toggled, box, &QCheckBox::setChecked);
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
    return dialog.exec() == QDialog::Accepted ? std::optional(choice()) : std::nullopt;
}

}  // namespace slipway
