#include "widgets/planet/outline_panel.h"

#include <QScopedValueRollback>
#include <QTreeView>

#include "widgets/planet/outline_model.h"

namespace slipway::planet {
namespace {

class OutlinePanel final : public QTreeView {
public:
    explicit OutlinePanel(PlanetEditor& editor) : editor_(editor), model_(new OutlineModel(editor, this)) {
        setAccessibleName("Outline");
        setToolTip("Click to select, double-click to frame, and press F2 to rename.");
        setModel(model_);
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setIndentation(12);
        setSelectionMode(ExtendedSelection);
        setEditTriggers(EditKeyPressed | SelectedClicked);
        setExpandsOnDoubleClick(false);
        for (const int group : {OutlineModel::Components, OutlineModel::Entities, OutlineModel::Classes})
            expand(model_->index(group, 0));

        connect(&editor, &Editor::selectionChanged, this, &OutlinePanel::followEditor);
        connect(&editor.session(), &Session::historyChanged, this, &OutlinePanel::followEditor);
        connect(&editor, &Editor::pointerMoved, this, [this] {
            if (isBehind_) followEditor();
        });
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &OutlinePanel::passSelectionOn);
        connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
            const slipway::Box box = model_->thingAt(index).bounds(editor_.level());
            if (box.isEmpty()) {
                setExpanded(index, !isExpanded(index));
            } else {
                emit editor_.frameRequested(box.grown(2));
            }
        });
    }

protected:
    void showEvent(QShowEvent* event) override {
        followEditor();
        QTreeView::showEvent(event);
    }

private:
    /// Not during a drag, which it would slow down.
    void followEditor() {
        if (isSyncing_) return;
        isBehind_ = !isVisible() || editor_.drag() != nullptr;
        if (isBehind_) return;
        const QScopedValueRollback syncing(isSyncing_, true);
        refreshKeepingBranches();
        const QItemSelection rows = model_->rowsOf(editor_.selection());
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (rows.isEmpty()) return;
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(rows.front().topLeft());
    }

    void refreshKeepingBranches() {
        const auto forEachBranch = [this](const auto& visit) {
            const QModelIndex components = model_->index(OutlineModel::Components, 0);
            for (int group = 0; group < OutlineModel::GroupCount; ++group)
                visit(model_->index(group, 0), QString::number(group));
            for (int row = 0; row < model_->rowCount(components); ++row) {
                const QModelIndex component = model_->index(row, 0, components);
                visit(component, '/' + component.data(Qt::EditRole).toString());
            }
        };
        QSet<QString> open;
        forEachBranch([&](const QModelIndex& branch, const QString& key) {
            if (isExpanded(branch)) open.insert(key);
        });
        model_->refresh();
        forEachBranch([&](const QModelIndex& branch, const QString& key) {
            if (open.contains(key)) expand(branch);
        });
    }

    void passSelectionOn() {
        if (isSyncing_ || isBehind_) return;
        const QScopedValueRollback syncing(isSyncing_, true);
        Selection selection;
        for (const QModelIndex& index : selectionModel()->selection().indexes())
            selection.add(model_->thingAt(index));
        if (const auto name = model_->classAt(currentIndex()); name && selection.isEmpty())
            return editor_.chooseClass(*name);
        editor_.pick(selection);
    }

    PlanetEditor& editor_;
    OutlineModel* model_;
    bool isSyncing_ = false;
    bool isBehind_ = true;  ///< Its rows may be those of an earlier state of the planet.
};

}  // namespace

QWidget* makeOutlinePanel(PlanetEditor& editor) {
    return new OutlinePanel(editor);
}

}  // namespace slipway::planet
