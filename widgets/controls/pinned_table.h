#pragma once

#include <QTableView>

namespace slipway {

/// A table whose first column stays in view as the others scroll.
class PinnedTable final : public QTableView {
public:
    PinnedTable();

    void setModel(QAbstractItemModel* model) override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void updateGeometries() override;

private:
    QTableView* pinned_;  ///< Over the first column, once that has scrolled away.
};

}  // namespace slipway
