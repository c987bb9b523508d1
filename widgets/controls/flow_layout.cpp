#include "widgets/controls/flow_layout.h"

namespace slipway {

std::vector<QRect> FlowLayout::placesIn(const QRect& rect) const {
    const QRect inside = rect.marginsRemoved(contentsMargins());
    std::vector<QRect> places;
    QPoint corner = inside.topLeft();
    int rowHeight = 0;
    for (const QLayoutItem* item : items_) {
        const QSize size = item->sizeHint();
        if (rowHeight > 0 && corner.x() + size.width() > inside.right() + 1) {
            corner = {inside.left(), corner.y() + std::exchange(rowHeight, 0) + spacing()};
        }
        places.emplace_back(corner, size);
        corner.rx() += item->isEmpty() ? 0 : size.width() + spacing();
        rowHeight = std::max(rowHeight, size.height());
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    int bottom = 0;
    for (const QRect& place : placesIn({0, 0, width, 0})) bottom = std::max(bottom, place.bottom() + 1);
    return bottom + contentsMargins().bottom();
}

QSize FlowLayout::minimumSize() const {
    QSize size;
    for (const QLayoutItem* item : items_) size = size.expandedTo(item->minimumSize());
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const std::vector<QRect> places = placesIn(rect);
    for (std::size_t i = 0; i < places.size(); ++i) items_[static_cast<qsizetype>(i)]->setGeometry(places[i]);
}

}  // namespace slipway
