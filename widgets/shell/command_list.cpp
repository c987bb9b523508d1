#include "widgets/shell/command_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>

#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"

namespace slipway {
namespace {

class CommandList final : public QDialog {
public:
    explicit CommandList(QMenuBar& menus) : QDialog(menus.window()) {
        setWindowTitle("All commands");
        resize(560, 420);
        search_.setPlaceholderText("Type to find a command");
        search_.setAccessibleName("Find a command");
        list_.setAccessibleName("Commands");
        list_.setColumnCount(3);
        list_.setHeaderHidden(true);
        list_.setRootIsDecorated(false);
        list_.setFocusPolicy(Qt::NoFocus);
        list_.header()->setStretchLastSection(false);
        list_.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_.header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(&search_);
        column->addWidget(&list_);

        forEachCommand(menus, [this](QAction& action, const QString& path) { list(action, path); });
        connect(&search_, &QLineEdit::textChanged, this, &CommandList::filter);
        connect(&search_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(&list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        filter({});
    }

    QAction* picked() const { return actions_.value(list_.indexOfTopLevelItem(list_.currentItem())); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QDialog::keyPressEvent(event);
        QTreeWidgetItem* current = list_.currentItem();
        if (auto* next = event->key() == Qt::Key_Up ? list_.itemAbove(current) : list_.itemBelow(current))
            list_.setCurrentItem(next);
    }

private:
    void list(QAction& action, const QString& path) {
        if (!action.isEnabled()) return;
        auto* item = new QTreeWidgetItem(
            &list_, {action.iconText(), path, action.shortcut().toString(QKeySequence::NativeText)});
        item->setToolTip(0, action.toolTip());
        item->setForeground(1, palette().placeholderText());
        actions_.append(&action);
    }

    void filter(const QString& wanted) {
        const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
        QTreeWidgetItem* best = nullptr;
        const auto leads = [&](const QTreeWidgetItem* item) {
            return item->text(0).startsWith(wanted, Qt::CaseInsensitive);
        };
        for (int row = 0; row < list_.topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list_.topLevelItem(row);
            const QString text = item->text(0) + ' ' + item->text(1);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
            if (!item->isHidden() && (!best || (leads(item) && !leads(best)))) best = item;
        }
        list_.setCurrentItem(best);
    }

    QLineEdit search_;
    QTreeWidget list_;
    QList<QPointer<QAction>> actions_;
};

}  // namespace

Task<> showCommandList(QMenuBar& menus) {
    CommandList dialog(menus);
    const bool isAccepted = co_await ask(dialog);
    if (isAccepted && dialog.picked()) dialog.picked()->trigger();
}

}  // namespace slipway
