#include "widgets/planet/outline_model.h"

#include "core/planet/model/names.h"
#include "widgets/planet/paint/terrain_art.h"
#include "widgets/planet/tools/edit_drag.h"

namespace slipway::planet {
namespace {

constexpr quintptr topLevel = 0;

int asRow(std::size_t number) {
    return static_cast<int>(number);
}

/// The id that the children of a row have. Those of the root have `topLevel`.
std::optional<quintptr> idBelow(const QModelIndex& parent) {
    if (!parent.isValid()) return topLevel;
    if (parent.internalId() == topLevel) return parent.row() + 1;
    if (parent.internalId() == OutlineModel::Components + 1)
        return OutlineModel::GroupCount + parent.row() + 1;
    return std::nullopt;
}

bool rename(Planet& planet, const Selection& thing, const std::string& name) {
    if (!thing.components.empty()) return renameComponent(planet, *thing.components.begin(), name);
    if (!thing.entities.empty()) return renameEntity(planet, *thing.entities.begin(), name);
    if (!thing.vertices.empty()) return renameVertex(planet, *thing.vertices.begin(), name);
    if (!thing.points.empty()) return renamePoint(planet, *thing.points.begin(), name);
    return renameEdge(planet, *thing.edges.begin(), name);
}

}  // namespace

OutlineModel::OutlineModel(PlanetEditor& editor, QObject* parent)
    : QAbstractItemModel(parent), editor_(editor), level_(editor.sharedLevel()), rows_(countRows()) {}

std::vector<int> OutlineModel::countRows() const {
    const Planet& planet = editor_.planet();
    std::vector<int> rows{0, asRow(planet.components.size()), asRow(planet.entities.size()),
                          asRow(planet.vertices.size()), asRow(planet.classes.own().size())};
    for (const Component& component : planet.components)
        rows.push_back(asRow(component.attachments.size() + component.nodes.size()));
    return rows;
}

void OutlineModel::refresh() {
    if (level_ == editor_.sharedLevel()) return;
    std::vector<int> rows = countRows();
    const bool isReshaped = rows != rows_;
    if (isReshaped) beginResetModel();
    level_ = editor_.sharedLevel();
    rows_ = std::move(rows);
    // A view repaints whole for a change to several rows.
    if (isReshaped) {
        endResetModel();
    } else {
        emit dataChanged(index(0, 0), index(GroupCount - 1, 0));
    }
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, *idBelow(parent)) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == topLevel) return {};
    const int place = static_cast<int>(child.internalId()) - 1;
    return place < GroupCount ? createIndex(place, 0, topLevel)
                              : createIndex(place - GroupCount, 0, quintptr{Components + 1});
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    const std::optional<quintptr> id = idBelow(parent);
    return !id ? 0 : *id == topLevel ? GroupCount : rows_[*id - 1];
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsEditable, !thingAt(index).isEmpty());
}

Selection OutlineModel::thingAt(const QModelIndex& index) const {
    if (!index.isValid() || index.internalId() == topLevel) return {};
    const auto row = static_cast<std::size_t>(index.row());
    switch (index.internalId() - 1) {
        case Components: return {.components = {row}};
        case Entities: return {.entities = {row}};
        case Vertices: return {.vertices = {row}};
        case Classes: return {};
        default: break;
    }
    const std::size_t component = index.internalId() - 1 - GroupCount;
    const std::size_t points = level_->planet.components[component].attachments.size();
    return row < points ? Selection{.points = {{component, row}}}
                        : Selection{.edges = {{component, row - points}}};
}

std::optional<std::string> OutlineModel::classAt(const QModelIndex& index) const {
    if (index.internalId() != Classes + 1) return std::nullopt;
    return level_->planet.classes.own()[static_cast<std::size_t>(index.row())].name;
}

QItemSelection OutlineModel::rowsOf(const Selection& selection) const {
    // Runs of rows are joined, since a view is slow with thousands of ranges.
    QItemSelection ranges;
    const auto add = [&](std::size_t row, const QModelIndex& parent) {
        const QModelIndex next = index(asRow(row), 0, parent);
        const bool follows =
            !ranges.isEmpty() && ranges.back().parent() == parent && ranges.back().bottom() + 1 == next.row();
        if (follows) {
            ranges.back() = {ranges.back().topLeft(), next};
        } else {
            ranges.append(QItemSelectionRange(next));
        }
    };
    const auto below = [&](std::size_t component) {
        return index(asRow(component), 0, index(Components, 0));
    };
    for (const std::size_t component : selection.components) add(component, index(Components, 0));
    for (const std::size_t entity : selection.entities) add(entity, index(Entities, 0));
    for (const std::size_t vertex : selection.vertices) add(vertex, index(Vertices, 0));
    for (const PointRef point : selection.points) add(point.index, below(point.component));
    for (const EdgeRef edge : selection.edges)
        add(level_->planet.components[edge.component].attachments.size() + edge.index, below(edge.component));
    return ranges;
}

QString OutlineModel::nameAt(const QModelIndex& index) const {
    const Planet& planet = level_->planet;
    const Selection thing = thingAt(index);
    for (const std::size_t component : thing.components) return toQt(planet.components[component].id);
    for (const std::size_t entity : thing.entities) return toQt(planet.entities[entity].id);
    for (const std::size_t vertex : thing.vertices) return toQt(planet.vertices[vertex].id);
    for (const PointRef point : thing.points)
        return toQt(planet.components[point.component].attachments[point.index].id);
    for (const EdgeRef edge : thing.edges) {
        const std::vector<std::string>& names = planet.components[edge.component].edges;
        if (edge.index < names.size()) return toQt(names[edge.index]);
    }
    return toQt(classAt(index).value_or(""));
}

QString OutlineModel::captionAt(const QModelIndex& index) const {
    const Planet& planet = level_->planet;
    if (index.internalId() == topLevel) {
        constexpr std::array titles{"Planet", "Components", "Entities", "Vertices", "Own classes"};
        return QString("%1 (%2)").arg(
            titles.at(static_cast<std::size_t>(index.row())),
            index.row() == PlanetRow ? toQt(planet.subclassName) : QString::number(rowCount(index)));
    }
    const Selection thing = thingAt(index);
    QString name = nameAt(index);
    const auto addSort = [&](const QString& sort) {
        if (name.isEmpty()) name = sort;
        if (!name.contains(sort, Qt::CaseInsensitive)) name += " (" + sort + ')';
    };
    for (const std::size_t component : thing.components) {
        if (planet.components[component].door) addSort("door");
    }
    for (const std::size_t entity : thing.entities) addSort(toQt(planet.entities[entity].subclassName));
    for (const std::size_t vertex : thing.vertices)
        name += " (" + spellPoint(planet.vertices[vertex].position) + ')';
    for (const EdgeRef edge : thing.edges) {
        const std::vector<std::string>& nodes = planet.components[edge.component].nodes;
        name +=
            QString(" (%1 to %2)").arg(toQt(nodes[edge.index]), toQt(nodes[(edge.index + 1) % nodes.size()]));
    }
    return thing.points.empty() ? name.trimmed() : name + " (point)";
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    switch (role) {
        case Qt::DisplayRole: return captionAt(index);
        case Qt::EditRole: return nameAt(index);
        case Qt::ToolTipRole: return plainTip(captionAt(index));
        default: return {};
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (level_ != editor_.sharedLevel() || value.toString() == nameAt(index)) return false;
    bool isRenamed = false;
    editor_.edit("Rename", [&](Planet& planet) {
        isRenamed = rename(planet, thingAt(index), value.toString().toStdString());
    });
    if (!isRenamed) emit editor_.noticed(QString("The name \"%1\" is empty or taken.").arg(value.toString()));
    return isRenamed;
}

}  // namespace slipway::planet
