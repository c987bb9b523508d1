#pragma once

#include <QPainter>
#include <QSlider>
#include <QStyle>

#include "widgets/controls/theme.h"

namespace slipway {

/// A slider that shows a stretch of its range.
class Timeline : public QSlider {
public:
    Timeline() : QSlider(Qt::Horizontal) {}

    /// One value is a mark, and two are a stretch.
    void setMarks(const QList<int>& values) {
        marks_ = values;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (!marks_.isEmpty()) {
            const int knob = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
            const auto placeOf = [&](int value) {
                return knob / 2 + QStyle::sliderPositionFromValue(minimum(), maximum(),
                                                                  std::min(value, maximum()), width() - knob);
            };
            QColor color = themeColors().accent;
            color.setAlphaF(marks_.size() == 1 ? 1 : 0.35F);
            QPainter(this).fillRect(
                QRect(QPoint(placeOf(marks_.front()) - 1, 0), QPoint(placeOf(marks_.back()), height())),
                color);
        }
        QSlider::paintEvent(event);
    }

private:
    QList<int> marks_;
};

}  // namespace slipway
