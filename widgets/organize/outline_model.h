#pragma once

#include <QAbstractItemModel>
#include <QItemSelection>

#include "widgets/organize/prefab_shelf.h"

namespace slipway {

/// A design as headings with rows under them: its groups, what its editor lists, and its notes.
class OutlineModel final : public QAbstractItemModel {
public:
    OutlineModel(Editor& editor, const PrefabShelf& shelf, QObject* parent)
        : QAbstractItemModel(parent), editor_(editor), shelf_(shelf) {}

    /// Catches up with the design, and keeps the rows that have all the words. It is reset only if rows have
    /// come or gone.
    void refresh(const QString& words, bool isForced);
    /// False if the design has changed since.
    bool isCurrent() const { return shown_ == editor_.session().document(); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames the thing.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    const OutlineBranch& branchAt(int row) const { return branches_[static_cast<std::size_t>(row)].branch; }
    /// Empty for a heading.
    Box boundsAt(const QModelIndex& index) const;
    Members thingsAt(const QModelIndexList& indices) const;
    /// Makes these rows the editor's selection.
    void select(const QModelIndexList& indices) const;
    QItemSelection selectedRows() const;

private:
    struct Listed {
        OutlineBranch branch;
        OutlineBranch::Rows rows;  ///< Those that the search has left, ascending.
    };

    // For a row under a heading.
    const OutlineBranch& branchOf(const QModelIndex& index) const {
        return branches_[index.internalId() - 1].branch;
    }
    std::size_t rowOf(const QModelIndex& index) const {
        return branches_[index.internalId() - 1].rows[static_cast<std::size_t>(index.row())];
    }
    QString captionOf(const OutlineBranch& branch, std::size_t row) const;
    OutlineBranch groups() const;
    OutlineBranch notes() const;

    Editor& editor_;
    const PrefabShelf& shelf_;
    Snapshot shown_;
    std::vector<Listed> branches_;
};

}  // namespace slipway
