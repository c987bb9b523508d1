#include "widgets/exchange/map_files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/formats/bitmap.h"
#include "core/formats/tiled.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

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

QImage pictureOfItem(const KindUi& ui, const Document& design, const Map& map, const ItemPicture& item,
                     YAxis yAxis) {
    const Size pixels = tiled::pixelsOf(item, map);
    QImage image(pixels.width, pixels.height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    View view(painter, {image.size(), yAxis, item.box.center(), pixels.width / item.box.size().x},
              Art::of(*design.project));
    ui.paintItem(view, design, item.type);
    view.takeLabels();
    return image;
}

/// A picture for a file that the user has not named.
std::pair<Output, std::string> signedPicture(const QImage& painted, const std::filesystem::path& path,
                                             bool isForced) {
    QImage picture = painted.convertToFormat(QImage::Format_ARGB32);
    const QString signature = signatureOf(picture);
    picture.setText(signatureKey, signature);
    const auto isOurs = [signature](const std::string& bytes) {
        const QImage there = QImage::fromData(QByteArrayView(bytes), "png");
        return signatureOf(there) == there.text(signatureKey) || signatureOf(there) == signature;
    };
    return {{.path = path, .isEarlierOutput = isOurs, .sparesAnyFile = true, .isForced = isForced},
            encoded(picture).toStdString()};
}

}  // namespace

std::optional<Map> decodeBitmap(const std::string& bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(format)) return std::nullopt;
    if (const QSize size = reader.size(); size.isValid()) requireBitmapSize({size.width(), size.height()});
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        throw Refusal(Refusal::Cause::Unreadable,
                      fmt::format("The {} is damaged.", format.toUpper().toStdString()));
    return readBitmap(
        {image.width(), image.height()}, [&](Tile pixel) { return image.pixel(pixel.x, pixel.y); },
        format == "jpeg" ? Compression::Lossy : Compression::Exact);
}

std::vector<std::string> saveTiledMap(const KindUi& ui, const Document& design, const OutputGuard& guard,
                                      const Output& output, bool forcesPictures, const Job& job) {
    const Map map = exportMap(design, folderOf(output.path));
    // The map is UTF-8, and so must be the names in it.
    const tiled::PictureFiles names(map, fromPath(output.path.stem()).toStdString());
    const std::filesystem::path folder = output.path.parent_path();

    // The pictures go first, so that no map is ever there without them.
    std::vector<std::pair<Output, std::string>> files;
    if (!map.swatches.empty())
        files.push_back(signedPicture(sheetOf(ui, design, map), folder / names.sheet, forcesPictures));
    const YAxis yAxis = ui.makeScene(design.clone())->yAxis();
    for (std::size_t i = 0; i < map.pictures.size(); ++i) {
        job.throwIfCancelled();
        files.push_back(signedPicture(pictureOfItem(ui, design, map, map.pictures[i], yAxis),
                                      folder / names.items[i], forcesPictures));
        files.back().first.makesFolder = isThere(folderOf(output.path));
    }
    files.emplace_back(output, tiled::writeMap(map, names));
    for (const auto& [file, bytes] : files) guard.require(file, bytes);
    job.throwIfCancelled();
    for (const auto& [file, bytes] : files) guard.write(file, bytes);
    return map.notes;
}

}  // namespace slipway
