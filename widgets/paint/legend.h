#pragma once

#include <QPainter>
#include <QString>
#include <span>
#include <vector>

#include "widgets/paint/color_scale.h"

namespace slipway {

/// Explains an overlay's colors, by a scale, by keys, or both. One with no title is not shown.
struct Legend {
    struct Key {
        QColor color;
        QString text;
        Qt::PenStyle line = Qt::NoPen;  ///< With none, it is shown as a patch.
        QColor hatching;                ///< Of a patch, if valid.
        double width = 2;               ///< Of a line, in pixels.
    };

    QString title;
    ColorScale scale = nullptr;
    QString low;  ///< The ends of the scale, with their unit.
    QString high;
    std::vector<Key> keys;
};

/// Where each goes, from the bottom left of `area`. One that is not shown has an empty place.
std::vector<QRectF> placesOf(std::span<const Legend> legends, const QRectF& area, const QFont& font);
void paintLegends(QPainter& painter, const QRectF& area, std::span<const Legend> legends);

}  // namespace slipway
