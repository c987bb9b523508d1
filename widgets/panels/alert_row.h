#pragma once

#include <QStyleOptionViewItem>
#include <vector>

#include "core/document/alert.h"

namespace slipway {

/// How one alert is laid out in the list: its message, and under that its buttons and its rule.
class AlertRow {
public:
    AlertRow(const Alert& alert, const QRect& rect, const QFontMetrics& metrics);

    int height() const { return height_; }

    /// A button for each fix, and then one to waive the alert if it is not waived.
    const std::vector<QRect>& buttons() const { return buttons_; }

    void paint(QPainter& painter, const QStyleOptionViewItem& option, QPoint mouse) const;

    /// In the order of `buttons()`.
    static QStringList captionsOf(const Alert& alert);

private:
    const Alert& alert_;
    QRect message_;
    QRect source_;
    std::vector<QRect> buttons_;
    int height_ = 0;
};

}  // namespace slipway
