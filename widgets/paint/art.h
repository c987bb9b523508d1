#pragma once

#include <QCache>
#include <QImage>
#include <map>
#include <mutex>

#include "core/project/project.h"
#include "widgets/paint/raster.h"

class QSvgRenderer;

namespace slipway {

/// A project's drawings, and the pictures that have been rendered from them. Any thread may use it.
class Art {
public:
    /// It lasts as long as the project does.
    static Art& of(const Project& project);

    Art();
    ~Art();
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// Paints a drawing, such as "airship/art/bridge", stretched to `rect`.
    void paint(QPainter& painter, const QString& name, const QRectF& rect);

    /// Its size in the file. Empty if there is no such drawing.
    QSizeF sizeOf(const QString& name);

    /// Of the drawings in a folder, sorted.
    const std::vector<std::string>& namesIn(const QString& folder);

    /// A picture that is painted only if none of that `key` and size is remembered.
    QImage picture(const QString& key, QSize size, QImage::Format format, const Paint& paint);

private:
    /// Null if there is no such drawing. The caller holds the mutex.
    QSvgRenderer* rendererOf(const QString& name);

    std::mutex mutex_;
    std::map<QString, std::unique_ptr<QSvgRenderer>> renderers_;
    std::map<QString, std::vector<std::string>> names_;
    QCache<std::pair<QString, QSize>, QImage> pictures_;
};

}  // namespace slipway
