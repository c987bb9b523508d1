#include "widgets/exchange/picture_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include "core/exchange/exchange.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/picture.h"

namespace slipway {

Picture pictureOf(Editor& editor, const PictureOptions& options) {
    return options.showsAlerts ? Picture(editor.scene(), editor.session().alerts()) : Picture(editor.scene());
}

namespace {

/// On the squares that stand for transparency.
QImage previewOfSprite(Scene& scene, QSize room) {
    const Box box = scene.design()->spriteBox();
    const double fitting = std::min(room.width() / box.size().x, room.height() / box.size().y);
    const QImage sprite = spriteOf(scene, static_cast<int>(std::clamp(std::ceil(fitting), 1.0, 64.0)));
    QImage preview(
        sprite.size().scaled(room.boundedTo(sprite.size()), Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_RGB32);
    preview.fill(QColor(0xcc, 0xcc, 0xcc));
    QPainter painter(&preview);
    constexpr int square = 10;
    for (const Tile tile : TileRect{{}, {1 + preview.width() / square, 1 + preview.height() / square}}) {
        if ((tile.x + tile.y) % 2 == 0)
            painter.fillRect(tile.x * square, tile.y * square, square, square, QColor(0xa8, 0xa8, 0xa8));
    }
    painter.drawImage(0, 0, sprite.scaled(preview.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return preview;
}

}  // namespace

Task<std::optional<PictureOptions>> askAboutPicture(Editor& editor, Scene& plain) {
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
    auto* isSprite = new QCheckBox("Sprite for a game");
    isSprite->setToolTip("The design alone, on a transparent background.");
    auto* tilePixels = new QSpinBox;
    tilePixels->setAccessibleName("Pixels a tile");
    tilePixels->setRange(1, PictureOptions::mostSpritePixels);
    tilePixels->setValue(qRound(editor.session().document()->project->settings.pixelsPerTile));
    tilePixels->setSuffix(plain.design()->kind().exchange().tileTargets ? " pixels a tile"
                                                                        : " pixels a unit");
    QLabel* spriteSize = plainLabel({});
    auto* ofPicture = new QWidget;
    QDialogButtonBox* buttons = makeButtons(dialog, "Export…");
    preview->setWordWrap(true);

    const auto choice = [&] {
        return PictureOptions{
            .showsAlerts = alerts->isChecked(),
            .width = width->value(),
            .spritePixels = isSprite->isChecked() ? std::optional(tilePixels->value()) : std::nullopt};
    };
    const auto refresh = [&] {
        ofPicture->setEnabled(!isSprite->isChecked());
        tilePixels->setEnabled(isSprite->isChecked());
        spriteSize->clear();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        const QSize room = previewSize * dialog.devicePixelRatio();
        try {
            if (isSprite->isChecked()) {
                const QSize size = spriteSizeOf(plain, tilePixels->value());
                spriteSize->setText(QString("%1 × %2 pixels").arg(size.width()).arg(size.height()));
            }
            QImage image = isSprite->isChecked() ? previewOfSprite(plain, room)
                                                 : pictureOf(editor, choice()).image(room.width());
            image.setDevicePixelRatio(dialog.devicePixelRatio());
            preview->setPixmap(QPixmap::fromImage(image));
            buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
        } catch (const std::runtime_error& error) {
            preview->setText(toQt(error.what()));
        }
    };
    QObject::connect(isSprite, &QCheckBox::toggled, &dialog, refresh);
    QObject::connect(tilePixels, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(alerts, &QCheckBox::toggled, &dialog, refresh);
    // Later, and once: the editor asks while its parts are still hearing of a change.
    QTimer refreshSoon;
    refreshSoon.setSingleShot(true);
    QObject::connect(&refreshSoon, &QTimer::timeout, &dialog, refresh);
    QObject::connect(&editor, &Editor::repaintNeeded, &refreshSoon, qOverload<>(&QTimer::start));

    auto* side = new QVBoxLayout(ofPicture);
    side->setContentsMargins({});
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
    auto* column = new QVBoxLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{ofPicture, isSprite, tilePixels, spriteSize})
        column->addWidget(each);
    column->addStretch();
    column->addWidget(buttons);
    auto* columns = new QHBoxLayout(&dialog);
    columns->addWidget(preview);
    columns->addLayout(column);
    refresh();
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? std::optional(choice()) : std::nullopt;
}

}  // namespace slipway
