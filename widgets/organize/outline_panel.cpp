#include "widgets/organize/outline_panel.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
#include <QTreeView>

#include "widgets/organize/commands.h"
#include "widgets/organize/outline_model.h"

namespace slipway {
namespace {

class OutlineTree final : public QTreeView {
public:
    OutlineTree(Editor& editor, const PrefabShelf& shelf, const QLineEdit& search)
        : editor_(editor), search_(search), model_(new OutlineModel(editor, shelf, this)) {
        setAccessibleName("Outline");
        setToolTip("Click to select, double-click to frame, F2 to rename, and right-click to lock or hide.");
        setModel(model_);
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setIndentation(10);
        setTextElideMode(Qt::ElideMiddle);
        setSelectionMode(ExtendedSelection);
        setEditTriggers(EditKeyPressed | SelectedClicked);
        setExpandsOnDoubleClick(false);

        // Later, since an edit and the selection that goes with it come one after the other.
        followSoon_.setSingleShot(true);
        connect(&followSoon_, &QTimer::timeout, this, [this] { followEditor(); });
        const auto follow = [this] {
            if (!isSyncing_) followSoon_.start();
        };
        connect(&editor, &Editor::selectionChanged, this, follow);
        connect(&editor.session(), &Session::historyChanged, &followSoon_, qOverload<>(&QTimer::start));
        connect(&editor, &Editor::pointerMoved, this, [this] {
            if (isBehind_ && isVisible()) followSoon_.start();
        });
        connect(&shelf, &PrefabShelf::changed, viewport(), qOverload<>(&QWidget::update));
        connect(&search, &QLineEdit::textChanged, this, [this] { followEditor(true); });
        connect(&search, &QLineEdit::returnPressed, this, &OutlineTree::selectMatches);
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &OutlineTree::passSelectionOn);
        connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
            const slipway::Box box = model_->boundsAt(index);
            if (box.isEmpty()) return setExpanded(index, !isExpanded(index));
            emit editor_.frameRequested(box.grown(2));
        });
        for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
            connect(this, signal, this, [this](const QModelIndex& index) {
                if (!isSyncing_) isOpen_[model_->branchAt(index.row()).title] = isExpanded(index);
            });
        }
    }

protected:
    void showEvent(QShowEvent* event) override {
        followEditor();
        QTreeView::showEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override {
        const Members things = model_->thingsAt(selectedIndexes());
        if (things.isEmpty() || !model_->isCurrent()) return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto offer = [&](Members Markup::*set, const char* putIn, const char* takeOut) {
            const bool isIn = things.meets(editor_.session().document()->markup.*set);
            menu->addAction(isIn ? takeOut : putIn, this,
                            [this, set, things, isIn] { setGuarded(editor_, set, things, !isIn); });
        };
        offer(&Markup::locked, "Lock", "Unlock");
        offer(&Markup::hidden, "Hide", "Show");
        if (currentIndex().flags().testFlag(Qt::ItemIsEditable))
            menu->addAction("Rename", this, [this] { edit(currentIndex()); });
        menu->popup(event->globalPos());
    }

private:
    /// Not during a drag, which it would slow down.
    void followEditor(bool isForced = false) {
        if (isSyncing_) return;
        isBehind_ = !isVisible() || editor_.drag() != nullptr;
        if (isBehind_) return;
        const QScopedValueRollback syncing(isSyncing_, true);
        const int scrolled = verticalScrollBar()->value();
        model_->refresh(search_.text(), isForced);
        for (int row = 0; row < model_->rowCount(); ++row) {
            const OutlineBranch& branch = model_->branchAt(row);
            setExpanded(model_->index(row, 0),
                        !search_.text().isEmpty() || isOpen_.value(branch.title, branch.startsOpen));
        }
        verticalScrollBar()->setValue(scrolled);
        const QItemSelection rows = model_->selectedRows();
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (rows.isEmpty()) return;
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(rows.front().topLeft());
    }

    void passSelectionOn() {
        if (isSyncing_ || isBehind_ || !model_->isCurrent()) return;
        const QScopedValueRollback syncing(isSyncing_, true);
        model_->select(selectionModel()->selection().indexes());
    }

    void selectMatches() {
        QItemSelection all;
        for (int row = 0; row < model_->rowCount(); ++row) {
            const QModelIndex branch = model_->index(row, 0);
            if (model_->branchAt(row).things)
                all.select(model_->index(0, 0, branch),
                           model_->index(model_->rowCount(branch) - 1, 0, branch));
        }
        selectionModel()->select(all, QItemSelectionModel::ClearAndSelect);
        emit editor_.canvasFocusRequested();
    }

    Editor& editor_;
    const QLineEdit& search_;
    OutlineModel* model_;
    QHash<QString, bool> isOpen_;  ///< The headings that the designer has opened or closed.
    QTimer followSoon_;
    bool isSyncing_ = false;
    bool isBehind_ = true;  ///< Its rows may be those of an earlier state of the design.
};

}  // namespace

QWidget* makeOutlinePanel(Editor& editor, const PrefabShelf& shelf) {
    auto* panel = new QWidget;
    auto* search = new QLineEdit;
    search->setAccessibleName("Search the outline");
    search->setPlaceholderText("Search; Enter selects");
    search->setClearButtonEnabled(true);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 4, 6, 6);
    column->addWidget(search);
    column->addWidget(new OutlineTree(editor, shelf, *search));
    panel->setFocusProxy(search);
    return panel;
}

}  // namespace slipway
