#pragma once

#include <QBuffer>
#include <QHash>
#include <QSvgGenerator>

#include "widgets/paint/raster.h"

namespace slipway {

/// What is painted on it becomes an SVG, which holds a drawing once however often `paintRepeated` paints it.
class SvgCanvas final : public QSvgGenerator {
public:
    /// The whole file.
    static QString documentOf(QSizeF size, const QString& title, const Paint& paint);

    void use(QPainter& painter, const QString& key, const Paint& paint);

private:
    /// What the canvases of one file share.
    struct Library {
        QString token;                      ///< No user's text holds it.
        QHash<QString, qsizetype> numbers;  ///< Of the definitions, by their keys.
        QStringList definitions;
        QStringList uses;
    };

    SvgCanvas(Library& library, QSizeF size);
    QString painted(const Paint& paint);

    Library& library_;
    QBuffer buffer_;
};

/// Calls `paint`, which must paint the same for the same `key`. In an SVG it does so only the first time, and
/// refers to that afterward.
void paintRepeated(QPainter& painter, const QString& key, const Paint& paint);

}  // namespace slipway
