#pragma once

#include <QCache>
#include <QColor>
#include <QHash>
#include <QImage>
#include <map>
#include <mutex>

#include "core/project/artwork.h"
#include "core/project/project.h"
#include "widgets/paint/raster.h"

class QSvgRenderer;

namespace slipway {

/// A picture of the user's, or one region of it.
struct OwnPicture {
    QString key;                        ///< For `Art::picture` and for sprites.
    QRectF region;                      ///< In the pixels of its file.
    QImage image;                       ///< Of a PNG.
    std::shared_ptr<QSvgRenderer> svg;  ///< Of an SVG.
    QRgb average = 0;                   ///< Opaque.
};

/// A project's drawings, and the pictures that have been rendered from them. Any thread may use it.
class Art {
public:
    /// It lasts as long as the project does.
    static Art& of(const Project& project);

    explicit Art(const Project& project);
    ~Art();
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// Paints a drawing, such as "airship/art/bridge", stretched to `rect`.
    void paint(QPainter& painter, const QString& name, const QRectF& rect);

    /// Its size in the file. Empty if there is no such drawing.
    QSizeF sizeOf(const QString& name);

    /// Of the drawings in a folder, sorted.
    const std::vector<std::string>& namesIn(const QString& folder);

    /// Null unless `art` names a file that can be read.
    std::shared_ptr<const OwnPicture> find(const Artwork& art);
    /// Stretched to `rect`. Pixels that are enlarged keep their edges.
    void paint(QPainter& painter, const OwnPicture& picture, const QRectF& rect);

    /// A picture that is painted only if none of that `key` and size is remembered.
    QImage picture(const QString& key, QSize size, QImage::Format format, const Paint& paint);

private:
    /// Null if there is no such drawing. The caller holds the mutex.
    QSvgRenderer* rendererOf(const QString& name);

    void paintHere(QPainter& painter, const OwnPicture& own, const QRectF& rect);

    struct Sheet;
    /// Null if it cannot be read. The caller holds the mutex.
    std::shared_ptr<const Sheet> sheetOf(const std::filesystem::path& file);
    std::shared_ptr<const OwnPicture> cutOut(const Artwork& art, const QString& key);

    const Project& project_;
    std::recursive_mutex mutex_;
    /// By file, and by file and region. Each is held through a pointer, so that it outlasts its place here.
    QCache<QString, std::shared_ptr<const Sheet>> sheets_;
    QCache<QString, std::shared_ptr<const OwnPicture>> ownPictures_;
    QHash<QString, QString> shortKeys_;
    std::map<QString, std::unique_ptr<QSvgRenderer>> renderers_;
    std::map<QString, std::vector<std::string>> names_;
    QCache<std::pair<QString, QSize>, QImage> pictures_;
};

}  // namespace slipway
