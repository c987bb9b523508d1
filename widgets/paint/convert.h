#pragma once

#include <QDir>
#include <QFile>
#include <QPolygonF>
#include <QRect>
#include <QRectF>
#include <QString>
#include <algorithm>
#include <filesystem>
#include <span>
#include <string_view>

#include <fmt/format.h>

#include "core/geometry/vec2.h"

/// Between the core's types and Qt's.
namespace slipway {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}

inline QRectF toQt(const Box& box) {
    return {toQt(box.min), toQt(box.max)};
}

inline QPolygonF toQt(std::span<const Vec2> points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Vec2 point : points) polygon.append(toQt(point));
    return polygon;
}

inline std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

inline QString fromPath(const std::filesystem::path& path) {
    return QDir::fromNativeSeparators(QFile::decodeName(path.string().c_str()));
}

/// For a tooltip, which would otherwise take a user's text for markup.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// For a menu, tab or button, which would otherwise take a user's "&" for a mnemonic.
inline QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

/// The shortest spelling that reads back as the same number.
inline QString spellNumber(double value) {
    return toQt(fmt::format("{}", value + 0.0));
}

/// A point of a design may lie farther out of view than an int can count. It stays out of view.
inline QPoint nearestPixel(QPointF exact) {
    constexpr double farthest = 1e9;
    return {qRound(std::clamp(exact.x(), -farthest, farthest)),
            qRound(std::clamp(exact.y(), -farthest, farthest))};
}

/// Each side is rounded by itself, so that neighbors still meet.
inline QRect onWholePixels(const QRectF& exact) {
    // A shared side often lies on half a pixel, where the last digit would round it two ways.
    constexpr double offTheHalf = 1e-4;
    const QRectF nudged = exact.translated(offTheHalf, offTheHalf);
    return {nearestPixel(nudged.topLeft()), nearestPixel(nudged.bottomRight()) - QPoint(1, 1)};
}

}  // namespace slipway
