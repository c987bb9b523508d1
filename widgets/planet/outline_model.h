#pragma once

#include <QAbstractItemModel>
#include <QItemSelection>

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

/// A planet as a tree. Rows are worked out when they are asked for, so 200,000 vertices cost nothing.
///
/// Under each component are its points, and then its edges.
class OutlineModel final : public QAbstractItemModel {
public:
    enum Group { PlanetRow, Components, Entities, Vertices, Classes, GroupCount };

    OutlineModel(PlanetEditor& editor, QObject* parent);

    /// Catches up with the editor. The model is reset only if rows have come or gone.
    void refresh();

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Renames the thing.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Empty for a group and for a class.
    Selection thingAt(const QModelIndex& index) const;
    std::optional<std::string> classAt(const QModelIndex& index) const;
    QItemSelection rowsOf(const Selection& selection) const;

private:
    QString nameAt(const QModelIndex& index) const;
    QString captionAt(const QModelIndex& index) const;
    std::vector<int> countRows() const;

    PlanetEditor& editor_;
    std::shared_ptr<const Level> level_;
    std::vector<int> rows_;  ///< For each group, and then each component. An index's id is its parent's place
                             ///< here, plus 1.
};

}  // namespace slipway::planet
