#pragma once

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

#include "widgets/editor/definition_ui.h"

namespace slipway {

/// A row for each definition of one sort, and a column for each of its plain values.
class CatalogTable final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, KeptIn, FirstValue };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr QSize pictureSize{48, 28};

    /// Gives the definition of that name, with the way to change it.
    using Source = std::function<ShownDefinition(const std::string& name)>;
    /// `design` is the one that the names are looked up in.
    void show(const DefinitionUi& ui, const Snapshot& design, Source source);

    const std::string& nameAt(int row) const { return rows_[static_cast<std::size_t>(row)].name; }
    /// None if there is no such definition.
    std::optional<int> rowOf(const std::string& name) const;
    /// Null for a cell that holds nothing to edit.
    const Field* fieldAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return FirstValue + static_cast<int>(columns_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renameRequested(const std::string& from, const std::string& to);
    /// Why what was typed is not taken.
    void refused(const QString& reason);

private:
    struct ValueColumn {
        bool operator==(const ValueColumn&) const = default;
        QString label;
        QString unit;
        std::optional<std::size_t> property;  ///< None for a declared one.
    };
    /// All but its name is made when it is first shown.
    struct Row {
        std::string name;
        std::map<int, std::optional<Field>> fields;
        QImage picture;
    };

    std::vector<ValueColumn> columnsOf(const Document& design) const;
    std::optional<Field> makeField(const std::string& name, const ValueColumn& column) const;
    QVariant valueAt(const Field& field, int role) const;

    const DefinitionUi* ui_ = nullptr;
    Snapshot design_;
    Source source_;
    std::vector<ValueColumn> columns_;
    mutable std::vector<Row> rows_;
};

/// Edits a cell in a line, or in a list of its choices.
class CatalogCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    static constexpr int choicesRole = Qt::UserRole + 1;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    /// Only once: the table is read anew after each change, and Tab has opened the next cell by then.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
};

}  // namespace slipway
