#pragma once

#include <QPaintEngine>
#include <QPainter>
#include <cmath>
#include <span>
#include <vector>

#include "core/model/alert.h"
#include "widgets/paint/art.h"
#include "widgets/paint/camera.h"
#include "widgets/paint/convert.h"

namespace slipway {

/// What the editor draws over a design. These read on every kind's picture, in either theme.
namespace ink {
inline const QColor selection(0x58, 0xd0, 0xff);
inline const QColor link(0xb9, 0xa8, 0xff);
inline const QColor fits(0x4c, 0xe0, 0xa0);
inline const QColor warning(0xff, 0xc2, 0x47);
inline const QColor error(0xff, 0x5f, 0x57);
inline const QColor light(0xf6, 0xf4, 0xee);
inline const QColor shade(0x10, 0x14, 0x1c, 0xd8);  ///< Behind text and lines.
}  // namespace ink

inline QColor colorOf(const Alert& alert) {
    return alert.severity == Severity::Error ? ink::error : ink::warning;
}

inline QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

inline QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

/// What text over the picture stands on. `plate` is in pixels.
void paintPlate(QPainter& painter, const QRectF& plate);

/// A painter set to a design's coordinates, for one picture. Widths and sizes are in pixels, whatever the
/// zoom.
class View {
public:
    struct Label {
        QRectF plate;
        QString text;
        QColor color;
        QFont font;
        bool isOfMark = false;
    };
    using Labels = std::vector<Label>;

    View(QPainter& target, const Camera& through, Art& drawings);
    ~View();
    View(const View&) = delete;
    View& operator=(const View&) = delete;

    /// So many pixels, in the design's units.
    double pixels(double count) const { return count / camera.zoom; }

    QPen pen(const QColor& color, double width = 1, Qt::PenStyle style = Qt::SolidLine) const;

    /// A line through `points`, with a dark edge so that it reads on anything.
    void line(std::span<const Vec2> points, const QColor& color, double width = 2,
              Qt::PenStyle style = Qt::SolidLine);
    void arrow(Vec2 from, Vec2 to, const QColor& color, double width = 1.5);
    void dot(Vec2 at, const QColor& color, double radius = 4);

    /// The outline of `box`, filled with the same color at `fillAlpha`.
    void box(const Box& box, const QColor& color, double fillAlpha = 0, Qt::PenStyle style = Qt::SolidLine);

    /// Text on a dark plate, whose center is `offset` pixels from `at`. It moves aside for the labels before
    /// it and for what is kept clear, never onto `at`, and is left out if there is no room. It is painted
    /// last, so that nothing strikes it through.
    void label(Vec2 at, const QString& text, const QColor& color = ink::light, QPointF offset = {});

    /// The same next to something that it must not cover.
    void labelBeside(const Box& named, const QString& text, const QColor& color = ink::light);
    /// For pixels that something else will be painted over, such as a legend.
    void keepClear(const QRectF& area) { clear_.push_back(area); }
    const std::vector<QRectF>& keptClear() const { return clear_; }
    /// Paints the labels so far at once, for a caller that has something to put over them.
    void paintLabels();
    /// They are then not painted.
    Labels takeLabels() { return std::exchange(labels_, {}); }
    /// Those of a view through another camera, over the same places of the design.
    void adoptLabels(const Labels& labels, const Camera& theirs);
    /// The pixels that the labels so far will cover.
    std::vector<QRectF> labelPlates() const;

    /// Stands in for a thing whose type is not known.
    void unknown(const Box& place);

    /// Their labels stand beside them, and replace others if there is no other room.
    void marks(std::span<const Mark> marks, const QColor& color);

    /// Calls `paint` with the painter in the viewport's pixels.
    template <class Paint>
    void onScreen(const Paint& paint) {
        painter.save();
        painter.setTransform(screen_);
        paint();
        painter.restore();
    }

    /// Calls `paint`, and then puts the painter back as it was.
    template <class Paint>
    void isolated(const Paint& paint) {
        painter.save();
        paint();
        painter.restore();
    }

    /// Until the painter is put back.
    void clipTo(const QRegion& pixels);

    /// False for an SVG, which takes no textures or clips, and where nothing is worth caching.
    bool isRaster() const { return painter.paintEngine()->type() == QPaintEngine::Raster; }

    QRectF viewport() const { return {{}, camera.viewport}; }

    QPainter& painter;
    Art& art;
    const Camera camera;
    const Box visible;
    bool isOnPaper = false;  ///< Backdrops are then light.

private:
    QSizeF plateSizeOf(const QString& text) const {
        return painter.fontMetrics().size(0, text) + QSizeF(10, 3);
    }
    /// Takes the first of the places, by their middles, that is free and off the `subject`. That of a mark
    /// replaces other labels where none is free.
    void place(Label label, const std::vector<QPointF>& middles, const QRectF& subject);
    std::vector<QPointF> placesAround(const QRectF& subject, QSizeF plate) const;

    QTransform screen_;
    Labels labels_;
    int labelsTried_ = 0;
    std::vector<QRectF> clear_;
};

}  // namespace slipway
