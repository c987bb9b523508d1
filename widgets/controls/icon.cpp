#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include "widgets/controls/theme.h"

namespace slipway {
namespace {

/// Takes the shape from a drawing and the color from the theme, at the time that it is painted.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor ThemeColors::*color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Normal;
        const QColor color =
            color_ ? themeColors().*color_ : QApplication::palette().color(group, QPalette::Text);
        const QString key = QString("icon %1 %2 %3").arg(name_, color.name()).arg(size.width());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture)) return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(":/" + name_ + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
    QColor ThemeColors::*color_;
};

}  // namespace

QIcon icon(const QString& name) {
    return icon(name, nullptr);
}

QIcon icon(const QString& name, QColor ThemeColors::*color) {
    return QIcon(new TintedIcon(name, color));
}

}  // namespace slipway
