#pragma once

#include <QSortFilterProxyModel>

namespace slipway {

/// Whichever way a column is sorted, the rows that have a number there come first, and empty ones last.
class ValuesFirst final : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const auto rankOf = [this](const QModelIndex& index) {
            const QVariant key = index.data(sortRole());
            return !key.isValid() ? 2 : key.typeId() == QMetaType::QString ? 1 : 0;
        };
        if (rankOf(left) == rankOf(right)) return QSortFilterProxyModel::lessThan(left, right);
        return (rankOf(left) < rankOf(right)) == (sortOrder() == Qt::AscendingOrder);
    }
};

}  // namespace slipway
