#include "widgets/organize/outline_model.h"

#include "core/document/grouping.h"
#include "core/document/kind.h"
#include "widgets/editor/notes.h"
#include "widgets/paint/theme_colors.h"

namespace slipway {
namespace {

constexpr quintptr heading = 0;

bool isRow(const QModelIndex& index) {
    return index.isValid() && index.internalId() != heading;
}

}  // namespace

OutlineBranch OutlineModel::groups() const {
    const auto present = std::make_shared<std::vector<std::size_t>>();
    for (std::size_t i = 0; i < shown_->markup.groups.size(); ++i) {
        if (!presentOf(*shown_, shown_->markup.groups[i].members).isEmpty()) present->push_back(i);
    }
    const auto groupAt = [design = shown_, present](std::size_t row) -> const Group& {
        return design->markup.groups[(*present)[row]];
    };
    const auto caption = [this, groupAt](std::size_t row) {
        const Group& group = groupAt(row);
        if (group.prefab.empty()) return toQt(group.name);
        if (!prefabOf(group, *shown_, shelf_.prefabs())) return toQt(group.name) + " (its prefab is gone)";
        return toQt(group.name) +
               (isOutOfDate(group, *shown_, shelf_.prefabs()) ? " (out of date)" : " (prefab)");
    };
    const auto rename = [this, present](std::size_t row, const std::string& name) {
        if (name.empty() || std::ranges::count(shown_->markup.groups, name, &Group::name) > 0) return false;
        editMarkup(editor_, "Rename group",
                   [&](Document& design) { design.markup.groups[(*present)[row]].name = name; });
        return true;
    };
    return {.title = "Groups",
            .count = present->size(),
            .caption = caption,
            .bounds =
                [this, groupAt](std::size_t row) {
                    return shown_->kind().handling().boundsOf(*shown_, groupAt(row).members);
                },
            .things = [this, groupAt](std::size_t row) { return presentOf(*shown_, groupAt(row).members); },
            .name = [groupAt](std::size_t row) { return toQt(groupAt(row).name); },
            .rename = rename};
}

OutlineBranch OutlineModel::notes() const {
    return {.title = "Notes",
            .count = shown_->markup.notes.size(),
            .caption = [this](std::size_t row) { return toQt(shown_->markup.notes[row].text).simplified(); },
            .bounds = [this](std::size_t row) { return Box().include(shown_->markup.notes[row].at); }};
}

void OutlineModel::refresh(const QString& words, bool isForced) {
    if (isCurrent() && !isForced) return;
    shown_ = editor_.session().document();
    std::vector<OutlineBranch> all = editor_.outline();
    all.insert(all.begin(), {groups(), notes()});
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);

    std::vector<Listed> listed;
    for (const OutlineBranch& branch : all) {
        OutlineBranch::Rows rows;
        for (std::size_t row = 0; row < branch.count; ++row) {
            const QString caption = wanted.isEmpty() ? QString() : captionOf(branch, row);
            if (std::ranges::all_of(
                    wanted, [&](const QString& word) { return caption.contains(word, Qt::CaseInsensitive); }))
                rows.push_back(row);
        }
        if (!rows.empty()) listed.push_back({branch, std::move(rows)});
    }
    const bool isReshaped = !std::ranges::equal(listed, branches_, [](const Listed& a, const Listed& b) {
        return a.branch.title == b.branch.title && a.rows == b.rows;
    });
    if (isReshaped) beginResetModel();
    branches_ = std::move(listed);
    if (isReshaped) return endResetModel();
    // A view repaints whole for a change to several rows.
    if (!branches_.empty()) emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? parent.row() + 1 : heading)
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return isRow(child) ? createIndex(static_cast<int>(child.internalId()) - 1, 0, heading) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (isRow(parent)) return 0;
    return static_cast<int>(parent.isValid() ? branches_[static_cast<std::size_t>(parent.row())].rows.size()
                                             : branches_.size());
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                    isRow(index) && branchOf(index).rename);
}

QString OutlineModel::captionOf(const OutlineBranch& branch, std::size_t row) const {
    const Markup& markup = shown_->markup;
    if (!branch.things || (markup.locked.isEmpty() && markup.hidden.isEmpty())) return branch.caption(row);
    const Members things = branch.things(row);
    return QString(things.meets(markup.locked) ? "[locked] " : "") +
           (things.meets(markup.hidden) ? "[hidden] " : "") + branch.caption(row);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (!isRow(index)) {
        if (role == Qt::ForegroundRole) return themeColors().accent;
        return role == Qt::DisplayRole
                   ? QString("%1 (%2)").arg(branchAt(index.row()).title).arg(rowCount(index))
                   : QVariant();
    }
    const OutlineBranch& branch = branchOf(index);
    if (role == Qt::EditRole && branch.name) return branch.name(rowOf(index));
    if (role == Qt::ToolTipRole) return plainTip(captionOf(branch, rowOf(index)));
    return role == Qt::DisplayRole ? captionOf(branch, rowOf(index)) : QVariant();
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (!isCurrent() || value == data(index, Qt::EditRole)) return false;
    const auto rename = branchOf(index).rename;  // The edit replaces the branches.
    const bool isRenamed = rename(rowOf(index), value.toString().toStdString());
    if (!isRenamed) emit editor_.noticed(QString("The name \"%1\" is empty or taken.").arg(value.toString()));
    return isRenamed;
}

Box OutlineModel::boundsAt(const QModelIndex& index) const {
    return isRow(index) && branchOf(index).bounds ? branchOf(index).bounds(rowOf(index)) : Box();
}

Members OutlineModel::thingsAt(const QModelIndexList& indices) const {
    Members all;
    for (const QModelIndex& index : indices) {
        if (!isRow(index) || !branchOf(index).things) continue;
        const Members things = branchOf(index).things(rowOf(index));
        all.records.insert(all.records.end(), things.records.begin(), things.records.end());
        all.tiles.insert(all.tiles.end(), things.tiles.begin(), things.tiles.end());
        all.caves.insert(all.caves.end(), things.caves.begin(), things.caves.end());
    }
    all.sort();
    return all;
}

void OutlineModel::select(const QModelIndexList& indices) const {
    std::map<quintptr, OutlineBranch::Rows> others;
    for (const QModelIndex& index : indices) {
        if (isRow(index) && branchOf(index).select) others[index.internalId() - 1].push_back(rowOf(index));
    }
    editor_.selectThings(thingsAt(indices));
    for (const auto& entry : others) {
        // Putting a tool down may be an edit.
        if (isCurrent()) branches_[entry.first].branch.select(entry.second);
    }
}

QItemSelection OutlineModel::selectedRows() const {
    const Members selected = editor_.selectedThings();
    QItemSelection ranges;
    for (int at = 0; at < rowCount(); ++at) {
        const Listed& listed = branches_[static_cast<std::size_t>(at)];
        const OutlineBranch::Rows own =
            listed.branch.selected ? listed.branch.selected() : OutlineBranch::Rows();
        const bool goesByThings = listed.branch.things && !selected.isEmpty();
        const QModelIndex above = index(at, 0);
        for (std::size_t i = 0; i < listed.rows.size() && (goesByThings || !own.empty()); ++i) {
            if (goesByThings ? !selected.includes(listed.branch.things(listed.rows[i]))
                             : !std::ranges::binary_search(own, listed.rows[i]))
                continue;
            // Runs of rows are joined, since a view is slow with thousands of ranges.
            const QModelIndex next = index(static_cast<int>(i), 0, above);
            if (!ranges.isEmpty() && ranges.back().parent() == above &&
                ranges.back().bottom() + 1 == next.row()) {
                ranges.back() = {ranges.back().topLeft(), next};
            } else {
                ranges.append(QItemSelectionRange(next));
            }
        }
    }
    return ranges;
}

}  // namespace slipway
