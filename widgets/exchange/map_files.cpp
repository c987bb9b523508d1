#include "widgets/exchange/map_files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/formats/tiled.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

/// A painting program's soft brush leaves pixels that are nearly white or nearly clear.
bool isEmpty(QRgb pixel) {
    constexpr int nearlyFull = 0xf8;
    constexpr int half = 0x80;
    return qAlpha(pixel) < half || std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) >= nearlyFull;
}

QImage readPng(const std::filesystem::path& file) {
    QByteArray bytes = QByteArray::fromStdString(readInput(file));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::gridSide) {
        throw Refusal(Refusal::Cause::Limit,
                      fmt::format("A pixel is a tile, and {0} x {1} is past the limit of {2} x {2} tiles.",
                                  size.width(), size.height(), limits::gridSide));
    }
    const QImage image = reader.read();
    if (image.isNull()) throw Refusal(Refusal::Cause::Unreadable, "The file is not a PNG, or is damaged.");
    return image.convertToFormat(QImage::Format_ARGB32);
}

Map mapOf(const QImage& image) {
    Map map{.size = Size{image.width(), image.height()}, .layers = {{.name = "Pixels", .holdsTiles = true}}};
    std::unordered_map<QRgb, std::uint32_t> swatches;
    for (const Tile tile : TileRect{{}, *map.size}) {
        const QRgb pixel = image.pixel(tile.x, tile.y);
        if (isEmpty(pixel)) continue;
        const auto [swatch, isNew] = swatches.try_emplace(pixel & RGB_MASK, map.swatches.size());
        if (isNew) map.swatches.push_back({QColor(pixel).name().toStdString()});
        map.layers.front().cells.push_back({tile, swatch->second});
    }
    if (map.swatches.empty())
        throw Refusal(Refusal::Cause::Shape,
                      "Every pixel is white or transparent, so there is nothing to import.");
    return map;
}

QImage sheetOf(const KindUi& ui, const Document& design, const Map& map) {
    const tiled::Sheet sheet(map);
    const auto pixelsOf = [&](const TileRect& tiles) {
        return toQt(Box{map.toPixels(tiles.box().min), map.toPixels(tiles.box().max)});
    };
    QImage image(pixelsOf({{}, sheet.size}).size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (std::size_t i = 0; i < map.swatches.size(); ++i) {
        const QRectF place = pixelsOf(sheet.places[i]);
        painter.setTransform(QTransform::fromTranslate(place.x(), place.y()));
        painter.setClipRect(QRectF({}, place.size()));
        View view(painter,
                  {.viewport = place.size(),
                   .center = TileRect{{}, map.swatches[i].size}.box().center(),
                   .zoom = map.tilePixels.x},
                  Art::of(*design.project));
        ui.paintTile(view, design, map.swatches[i].name);
    }
    return image;
}

/// A tileset's picture holds a digest of its pixels under this key, which no longer fits once someone paints
/// on it.
const QString signatureKey = "Slipway";

QString signatureOf(const QImage& picture) {
    const QImage plain = picture.convertToFormat(QImage::Format_ARGB32);
    return QCryptographicHash::hash(QByteArrayView(plain.constBits(), plain.sizeInBytes()),
                                    QCryptographicHash::Sha1)
        .toHex();
}

}  // namespace

Map loadMapFile(const std::filesystem::path& file) {
    if (!hasEnding(file.string(), ".png")) return tiled::loadMap(file);
    Map map = mapOf(readPng(file));
    map.name = file.stem().string();
    return map;
}

std::vector<std::string> saveTiledMap(const KindUi& ui, const Document& design, const OutputGuard& guard,
                                      const Output& output, bool forcesPicture, const Job& job) {
    const Map map = exportMap(design);
    // The map is UTF-8, and so must be the name in it.
    const std::string sheetName = fromPath(output.path.stem()).toStdString() + ".tileset.png";
    const std::string text = tiled::writeMap(map, sheetName);
    guard.require(output, text);
    job.throwIfCancelled();

    // The picture goes first, so that no map is ever there without it.
    if (!map.swatches.empty()) {
        QImage sheet = sheetOf(ui, design, map).convertToFormat(QImage::Format_ARGB32);
        const QString signature = signatureOf(sheet);
        sheet.setText(signatureKey, signature);
        const auto isOurs = [&](const std::string& bytes) {
            const QImage there = QImage::fromData(QByteArrayView(bytes), "png");
            return signatureOf(there) == there.text(signatureKey) || signatureOf(there) == signature;
        };
        guard.write({.path = output.path.parent_path() / sheetName,
                     .isEarlierOutput = isOurs,
                     .sparesAnyFile = true,
                     .isForced = forcesPicture},
                    encoded(sheet).toStdString());
    }
    guard.write(output, text);
    return map.notes;
}

}  // namespace slipway
