#include "widgets/controls/pinned_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace slipway {

PinnedTable::PinnedTable() : pinned_(new QTableView(this)) {
    for (QTableView* view : {static_cast<QTableView*>(this), pinned_}) {
        view->verticalHeader()->hide();
        view->setAlternatingRowColors(true);
        view->setWordWrap(false);
        view->setSelectionMode(SingleSelection);
        view->setSelectionBehavior(SelectRows);
        view->setHorizontalScrollMode(ScrollPerPixel);
        view->setVerticalScrollMode(ScrollPerPixel);
    }
    pinned_->setFocusProxy(this);
    pinned_->setFrameShape(NoFrame);
    pinned_->setAutoScroll(false);
    pinned_->setEditTriggers(NoEditTriggers);
    pinned_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pinned_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, pinned_->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(pinned_->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(pinned_->verticalScrollBar()->sliderPosition()); });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &PinnedTable::updateGeometries);
}

void PinnedTable::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    pinned_->setModel(model);
    pinned_->setSelectionModel(selectionModel());
}

void PinnedTable::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    const int hidden = columnWidth(0) - visualRect(index).left();
    if (index.column() > 0 && hidden > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - hidden);
}

void PinnedTable::updateGeometries() {
    QTableView::updateGeometries();
    pinned_->verticalHeader()->setDefaultSectionSize(verticalHeader()->defaultSectionSize());
    pinned_->setColumnWidth(0, columnWidth(0));
    pinned_->setGeometry(frameWidth(), frameWidth(), columnWidth(0), viewport()->geometry().bottom());
    pinned_->setVisible(horizontalScrollBar()->value() > 0);
    pinned_->verticalScrollBar()->setValue(verticalScrollBar()->value());
}

}  // namespace slipway
