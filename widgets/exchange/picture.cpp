#include "widgets/exchange/picture.h"

#include <QApplication>
#include <QBuffer>
#include <QSvgGenerator>

#include "core/base/printable.h"
#include "core/base/text.h"

namespace slipway {
namespace {

// A picture is laid out in these units, whatever its pixels, so that its labels keep their proportions.
constexpr double layoutWidth = 1000;
constexpr double margin = 28;
constexpr double legendRoom = 56;
constexpr double mostHeight = 720;

constexpr int screenDpi = 96;

QString keyOf(const QString& overlayName) {
    return overlayName.toLower().replace(' ', '-');
}

}  // namespace

Studio::Studio(const KindUi& ui, const Report& report) : session_(report), editor_(ui.makeEditor(session_)) {
    session_.receive(report);
}

Studio::~Studio() {
    // No window has taken these over.
    editor_->blockSignals(true);
    qDeleteAll(editor_->controls());
    for (const EditorPanel& panel : editor_->panels()) delete panel.widget;
    delete editor_->footer();
}

void Studio::showOnly(const QStringList& overlays) {
    QStringList known;
    for (const Overlay& overlay : editor_->overlays()) {
        known.append(keyOf(overlay.name));
        overlay.toggle->setChecked(false);
    }
    std::vector<const Overlay*> shown;
    for (const QString& name : overlays) {
        const qsizetype index = known.indexOf(keyOf(name));
        if (index < 0) {
            throw std::runtime_error(capitalized(withArticle(session_.document()->kind().id)) +
                                     " has no overlay " + quote(name.toStdString()) + ". It has " +
                                     known.join(", ").toStdString() + ".");
        }
        shown.push_back(&editor_->overlays()[static_cast<std::size_t>(index)]);
        shown.back()->toggle->setChecked(true);
        if (const auto rival = std::ranges::find(shown, false, &Overlay::isOn); rival != shown.end()) {
            throw std::runtime_error(
                QString("The overlays %1 and %2 would paint over each other. Choose one.")
                    .arg(keyOf((*rival)->name), keyOf(name))
                    .toStdString());
        }
    }
}

Picture::Picture(const KindUi& ui, Editor& editor, std::size_t numberedAlerts)
    : editor_(editor),
      numberedAlerts_(numberedAlerts),
      camera_{.viewport = {layoutWidth, mostHeight}, .yAxis = ui.yAxis} {
    Box bounds = ui.bounds(*editor.session().document());
    for (const Overlay& overlay : editor.overlays()) {
        if (overlay.isOn && overlay.extent && editor.session().report().study)
            bounds.include(overlay.extent());
    }
    camera_.frame(bounds, margin, 1.5 * Camera::actualSize);
    const double below = editor.legends().empty() ? 0 : legendRoom;
    camera_.viewport.setHeight(
        std::ceil(std::clamp(bounds.size().y * camera_.zoom + 2 * margin, 4 * margin, mostHeight) + below));
    camera_.panBy({0, -below / 2});
}

void Picture::paint(QPainter& painter) const {
    {
        View view(painter, camera_);
        editor_.paintScene(view, false);
        paintAlerts(view);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegends(painter, QRectF({}, camera_.viewport).adjusted(8, 8, -8, -8), editor_.legends());
}

void Picture::paintAlerts(View& view) const {
    const Alerts& alerts = editor_.session().alerts();
    const std::size_t count = std::min(numberedAlerts_, alerts.size());
    for (std::size_t i = 0; i < count; ++i) {
        // Many alerts mark the whole design, and their tints would add up.
        const auto marksTheSame = [&](const Alert& other) { return other.evidence == alerts[i].evidence; };
        if (!alerts[i].waived && std::ranges::none_of(std::span(alerts).first(i), marksTheSame))
            view.marks(alerts[i].evidence, colorOf(alerts[i]));
    }
    view.paintLabels();
    constexpr double side = 24;
    std::vector<QRectF> taken;
    for (std::size_t i = 0; i < count; ++i) {
        if (alerts[i].evidence.empty() || alerts[i].evidence.front().points.empty()) continue;
        const QPointF corner =
            camera_.toScreen(alerts[i].evidence.front().points.front()) - QPointF(side, side);
        QRectF badge(std::clamp(corner.x(), 2.0, layoutWidth - side - 2),
                     std::clamp(corner.y(), 2.0, camera_.viewport.height() - side - 2), side, side);
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(badge); }))
            badge.translate(side + 1, 0);
        taken.push_back(badge);
        view.onScreen([&] {
            QFont bold = view.painter.font();
            bold.setBold(true);
            view.painter.setFont(bold);
            view.painter.setPen(QPen(ink::shade, 1.5));
            view.painter.setBrush(alerts[i].waived ? ink::light : colorOf(alerts[i]));
            view.painter.drawEllipse(badge);
            view.painter.drawText(badge, Qt::AlignCenter, QString::number(i + 1));
        });
    }
}

QImage Picture::image(int width) const {
    return imageOf(camera_.viewport, width, [this](QPainter& painter) { paint(painter); });
}

QByteArray Picture::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(screenDpi);
    generator.setSize(camera_.viewport.toSize());
    generator.setViewBox(QRectF({}, camera_.viewport));
    // Qt writes a title unescaped.
    generator.setTitle(toQt(humanized(editor_.session().document()->kind().id)));
    generator.setDescription("Drawn by Slipway");
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // An overlay with a pixel for each tile must not be smoothed.
    return toQt(printable(buffer.data().toStdString(), LineBreaks::Kept))
        .replace("<svg ", "<svg style=\"image-rendering:pixelated\" ")
        .toUtf8();
}

std::string Picture::bytesFor(const std::filesystem::path& path, int width) const {
    return (fromPath(path).endsWith(".svg", Qt::CaseInsensitive) ? svg() : encoded(image(width)))
        .toStdString();
}

QImage imageOf(QSizeF size, int width, const Paint& paint) {
    const double ratio = width / size.width();
    QImage image(width, static_cast<int>(size.height() * ratio), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, [&](QPainter& painter) {
        painter.scale(ratio, ratio);
        paint(painter);
    });
    return image;
}

QImage thumbnailOf(const KindUi& ui, const Snapshot& design, QSize size, double pixelRatio) {
    Camera camera{.viewport = size, .yAxis = ui.yAxis};
    camera.frame(ui.bounds(*design), size.height() / 28.0);
    QImage image = imageOf(size, qRound(size.width() * pixelRatio), [&](QPainter& painter) {
        View view(painter, camera);
        ui.paint(view, design);
    });
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

QByteArray encoded(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

}  // namespace slipway
