#include "widgets/project/catalog_table.h"

#include <QComboBox>
#include <QGuiApplication>

#include "core/base/text.h"
#include "widgets/catalog/definition_fields.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

bool fitsInCell(const Property& property) {
    const bool isListOfChoices =
        property.type == Property::Type::Choice && property.shape == Property::Shape::List;
    return !property.label.empty() && !isListOfChoices &&
           (property.shape == Property::Shape::One || property.shape == Property::Shape::List);
}

}  // namespace

std::vector<CatalogTable::ValueColumn> CatalogTable::columnsOf(const Document& design) const {
    std::vector<ValueColumn> columns;
    const auto add = [&](const Property& property, std::optional<std::size_t> index) {
        if (fitsInCell(property) && property.target != Property::Target::Element)
            columns.push_back({toQt(property.label), toQt(property.unit.shownName), index});
    };
    for (std::size_t i = 0; const Property& property : ui_->section->properties()) {
        add(property, i);
        for (const Property& member : property.members) {
            if (member.shape == Property::Shape::One) add(member, i);
        }
        ++i;
    }
    for (const DeclaredProperty* declared :
         ui_->section == &design.typeSection() ? itemProperties(design) : DeclaredProperties())
        add(declared->described(), std::nullopt);
    return columns;
}

void CatalogTable::show(const DefinitionUi& ui, const Snapshot& design, Source source) {
    const bool isOfSameSort = std::exchange(ui_, &ui) == &ui;
    std::vector<ValueColumn> columns = columnsOf(*design);
    std::vector<Row> rows;
    for (std::string& name : ui.section->names(*design)) rows.push_back({std::move(name)});
    const bool keepsShape =
        isOfSameSort && columns == columns_ && std::ranges::equal(rows, rows_, {}, &Row::name, &Row::name);

    if (!keepsShape) beginResetModel();
    design_ = design;
    source_ = std::move(source);
    columns_ = std::move(columns);
    rows_ = std::move(rows);
    if (!keepsShape) return endResetModel();
    if (!rows_.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

std::optional<int> CatalogTable::rowOf(const std::string& name) const {
    const auto found = std::ranges::find(rows_, name, &Row::name);
    return found == rows_.end() ? std::nullopt : std::optional(static_cast<int>(found - rows_.begin()));
}

std::optional<Field> CatalogTable::makeField(const std::string& name, const ValueColumn& column) const {
    const ShownDefinition shown = source_(name);
    Form form;
    if (const std::optional<std::size_t> index = column.property) {
        const Value value =
            shown.section->valuesOf(*shown.design, name, CatalogSection::Reading::Resolved)[*index];
        addFields(form, {}, shown.section->properties()[*index], {value}, changeOfValue(shown, *index), {});
    } else {
        addKeyFields(form, keysOf(shown));
    }
    for (const Section& section : form) {
        const auto field = std::ranges::find(section.fields, column.label, &Field::label);
        if (field != section.fields.end()) return *field;
    }
    return std::nullopt;
}

const Field* CatalogTable::fieldAt(const QModelIndex& index) const {
    if (index.column() < FirstValue) return nullptr;
    Row& row = rows_[static_cast<std::size_t>(index.row())];
    const auto [known, isNew] = row.fields.try_emplace(index.column());
    if (isNew)
        known->second = makeField(row.name, columns_[static_cast<std::size_t>(index.column() - FirstValue)]);
    return known->second ? &*known->second : nullptr;
}

QVariant CatalogTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    if (section < FirstValue) return section == Name ? "Name" : "Kept in";
    const ValueColumn& column = columns_[static_cast<std::size_t>(section - FirstValue)];
    return column.unit.isEmpty() ? column.label : column.label + ", " + column.unit;
}

QVariant CatalogTable::valueAt(const Field& field, int role) const {
    const bool isCheck = field.type == Field::Type::Check;
    const std::optional<double> number = numberIn(field.value.toStdString());
    switch (role) {
        case Qt::CheckStateRole:
            return isCheck ? QVariant(field.value.isEmpty() ? Qt::Unchecked : Qt::Checked) : QVariant();
        case Qt::DisplayRole:
            return isCheck || (field.type == Field::Type::Choice && field.value == field.placeholder)
                       ? QString()
                       : field.value;
        case Qt::EditRole: return field.value;
        case Qt::ToolTipRole: return plainTip(field.help);
        case Qt::TextAlignmentRole: return number ? QVariant(Qt::AlignCenter) : QVariant();
        case CatalogCellDelegate::choicesRole:
            return field.type == Field::Type::Choice ? field.choices : QVariant();
        case sortRole:
            return number                  ? QVariant(*number)
                   : field.value.isEmpty() ? QVariant()
                                           : QVariant(field.value.toCaseFolded());
        default: return {};
    }
}

QVariant CatalogTable::data(const QModelIndex& index, int role) const {
    Row& row = rows_[static_cast<std::size_t>(index.row())];
    if (index.column() >= FirstValue) return fieldAt(index) ? valueAt(*fieldAt(index), role) : QVariant();
    if (role == Qt::DecorationRole && index.column() == Name) {
        if (row.picture.isNull()) {
            const Sketch sketch = ui_->sketch(source_(row.name));
            const double ratio = qGuiApp->devicePixelRatio();
            row.picture = imageOf(pictureSize, qRound(pictureSize.width() * ratio),
                                  [&](QPainter& painter) { sketch.paintThumbnail(painter, pictureSize); });
            row.picture.setDevicePixelRatio(ratio);
        }
        return row.picture;
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != sortRole) return {};
    const QString text = index.column() == Name
                             ? toQt(row.name)
                             : whereKept(*design_, *ui_->section->find(*design_, row.name));
    return role == sortRole ? text.toCaseFolded() : text;
}

Qt::ItemFlags CatalogTable::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
    if (index.column() == Name) return plain | Qt::ItemIsEditable;
    const Field* field = fieldAt(index);
    if (!field || field->type == Field::Type::Note) return plain;
    return plain | (field->type == Field::Type::Check ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool CatalogTable::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::EditRole && value == data(index, role)) return false;
    if (index.column() == Name) {
        emit renameRequested(nameAt(index.row()), value.toString().trimmed().toStdString());
        return false;
    }
    try {
        const Field field = *fieldAt(index);
        field.set(role == Qt::CheckStateRole ? (value == Qt::Checked ? "1" : "") : value.toString());
        return true;
    } catch (const std::runtime_error& error) {
        emit refused(headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString() + ": " +
                     toQt(error.what()));
        return false;
    }
}

QWidget* CatalogCellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const {
    const QVariant choices = index.data(choicesRole);
    if (!choices.isValid()) return QStyledItemDelegate::createEditor(parent, option, index);
    auto* list = new QComboBox(parent);
    list->addItems(choices.toStringList());
    auto* self = const_cast<CatalogCellDelegate*>(this);
    connect(list, &QComboBox::activated, self, [self, list] {
        emit self->commitData(list);
        emit self->closeEditor(list);
    });
    return list;
}

void CatalogCellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (editor->property("isFilled").toBool()) return;
    editor->setProperty("isFilled", true);
    QStyledItemDelegate::setEditorData(editor, index);
}

}  // namespace slipway
