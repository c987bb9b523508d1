// The members of Art that read and paint the pictures of users.

#include <QPaintEngine>
#include <QSvgRenderer>

#include "core/project/picture_file.h"
#include "widgets/paint/art.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/svg_canvas.h"

namespace slipway {
namespace {

/// What a parsed SVG is taken to need in memory, for each byte of its text.
constexpr qsizetype bytesPerSvgByte = 10;

QRgb averageOf(const QImage& sample) {
    const QColor mean = sample.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return mean.rgb();
}

}  // namespace

struct Art::Sheet {
    QImage image;
    QByteArray svg;
};

std::shared_ptr<const Art::Sheet> Art::sheetOf(const std::filesystem::path& file) {
    if (const auto* known = sheets_.object(fromPath(file))) return *known;
    std::shared_ptr<Sheet> sheet;
    try {
        const PictureFile picture = readPictureFile(project_, file);
        sheet = std::make_shared<Sheet>(Sheet{.svg = QByteArray::fromStdString(picture.svg)});
        if (!picture.pixels.empty()) {
            sheet->image = QImage(reinterpret_cast<const uchar*>(picture.pixels.data()),
                                  qRound(picture.size.x), qRound(picture.size.y), QImage::Format_RGBA8888)
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
    } catch (const Refusal&) {
        // The rule file.art says why.
    }
    sheets_.insert(fromPath(file), new std::shared_ptr<const Sheet>(sheet),
                   sheet ? sheet->image.sizeInBytes() + sheet->svg.size() : 1);
    return sheet;
}

std::shared_ptr<const OwnPicture> Art::cutOut(const Artwork& art, const QString& key) {
    const std::shared_ptr<const Sheet> sheet = sheetOf(art.file());
    if (!sheet) return nullptr;
    auto picture = std::make_shared<OwnPicture>(
        OwnPicture{.key = key, .region = sheet->image.rect(), .image = sheet->image});
    if (sheet->image.isNull()) {
        picture->svg = std::make_shared<QSvgRenderer>();
        picture->svg->setFramesPerSecond(0);  // An animation would start a timer.
        if (!picture->svg->load(sheet->svg)) return nullptr;
        picture->region = picture->svg->viewBoxF();
    }
    if (const std::optional<std::vector<int>>& part = art.region)
        picture->region &=
            QRectF(part->at(0), part->at(1), part->at(2), part->at(3)).translated(picture->region.topLeft());
    if (picture->region.isEmpty()) return nullptr;

    if (picture->svg) {
        picture->svg->setViewBox(picture->region);
        QImage sample(8, 8, QImage::Format_ARGB32_Premultiplied);
        sample.fill(Qt::transparent);
        QPainter painter(&sample);
        picture->svg->render(&painter);
        painter.end();
        picture->average = averageOf(sample);
    } else {
        if (art.region) picture->image = sheet->image.copy(picture->region.toRect());
        picture->average = averageOf(picture->image);
    }
    ownPictures_.insert(key, new std::shared_ptr<const OwnPicture>(picture),
                        picture->image.sizeInBytes() + bytesPerSvgByte * sheet->svg.size());
    return picture;
}

std::shared_ptr<const OwnPicture> Art::find(const Artwork& art) {
    if (!art.isFile()) return nullptr;
    std::string name = art.folder.string() + '\n' + art.name;
    for (const int number : art.region.value_or(std::vector<int>())) name += ' ' + std::to_string(number);

    const std::scoped_lock lock(mutex_);
    QString& key = shortKeys_[QString::fromLatin1(name)];
    if (key.isEmpty()) key = '#' + QString::number(shortKeys_.size());
    if (const auto* known = ownPictures_.object(key)) return *known;
    std::shared_ptr<const OwnPicture> picture = cutOut(art, key);
    if (!picture) ownPictures_.insert(key, new std::shared_ptr<const OwnPicture>);
    return picture;
}

void Art::paint(QPainter& painter, const OwnPicture& own, const QRectF& rect) {
    if (painter.paintEngine()->type() != QPaintEngine::SVG) return paintHere(painter, own, rect);
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / own.region.width(), rect.height() / own.region.height());
    paintRepeated(painter, "picture " + own.key, [&](QPainter& first) {
        paintHere(first, own, {{}, own.region.size()});
    });
    painter.restore();
}

void Art::paintHere(QPainter& painter, const OwnPicture& own, const QRectF& rect) {
    painter.save();
    if (own.svg) {
        const std::scoped_lock lock(mutex_);
        painter.setClipRect(rect, Qt::IntersectClip);  // The rest of a sheet would show round it.
        own.svg->render(&painter, rect);
    } else {
        const QTransform toDevice = painter.deviceTransform();
        const double scale = std::hypot(toDevice.m11(), toDevice.m12()) * rect.width() / own.image.width();
        const bool shrinks = scale < 1 && painter.paintEngine()->type() == QPaintEngine::Raster;
        // Qt blends only four pixels, so a picture is first halved until that is enough.
        const int halvings = shrinks ? static_cast<int>(std::min(-std::log2(scale), 12.0)) : 0;
        const QSize size =
            QSize(own.image.width() >> halvings, own.image.height() >> halvings).expandedTo({1, 1});
        const auto halve = [&](QPainter& small) {
            small.drawImage(0, 0, own.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        };
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
        painter.setRenderHint(QPainter::Antialiasing, toDevice.isRotating());
        painter.drawImage(rect, halvings == 0 ? own.image
                                              : picture(own.key + " halved", size,
                                                        QImage::Format_ARGB32_Premultiplied, halve));
    }
    painter.restore();
}

}  // namespace slipway
