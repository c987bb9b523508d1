#pragma once

#include <QRect>
#include <QStyleOptionViewItem>
#include <vector>

#include "core/model/alert.h"

namespace slipway {

/// An alert as the list offers it.
struct ListedAlert {
    struct Button {
        enum class Does { Fix, Waive, Unfold };

        QString caption;
        Does does = Does::Fix;
        std::size_t fix = 0;
        bool isAdvised = false;
    };

    Alert alert;
    std::size_t index = 0;  ///< Among all of the design's.
    std::vector<Button> buttons;
    QStringList notes;  ///< What its fixes cost.
    bool isStale = false;
};

/// How one alert is laid out in the list: its message, under that its buttons and its rule, and then its
/// notes.
class AlertRow {
public:
    AlertRow(const ListedAlert& listed, const QRect& rect, const QFontMetrics& metrics);

    int height() const { return height_; }
    const std::vector<QRect>& buttons() const { return buttons_; }
    void paint(QPainter& painter, const QStyleOptionViewItem& option, QPoint mouse) const;

private:
    const ListedAlert& listed_;
    QRect message_;
    QRect source_;
    std::vector<QRect> buttons_;
    QRect notes_;
    int height_ = 0;
};

}  // namespace slipway
