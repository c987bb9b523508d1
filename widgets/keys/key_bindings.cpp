#include "widgets/keys/key_bindings.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/keys/key_places.h"

namespace slipway {
namespace {

using Keys = QList<QKeySequence>;

/// The keys that the designer has chosen, as portable text, by the names of their commands.
constexpr const char* bindingsKey = "keys";

QString nameOfCommand(const QAction& action) {
    return action.objectName().isEmpty() ? action.iconText() : action.objectName();
}

Keys usualKeysOf(QAction& action) {
    if (!action.property("usualKeys").isValid())
        action.setProperty("usualKeys", QVariant::fromValue(action.shortcuts()));
    return action.property("usualKeys").value<Keys>();
}

void applyBindings(const QWidget& menus, const QVariantMap& bindings) {
    const auto chosenFor = [&](const QAction& action) {
        return QKeySequence::listFromString(bindings[nameOfCommand(action)].toString());
    };
    Keys taken;
    forEachCommand(menus, [&](QAction& action, const QString&) { taken += chosenFor(action); });
    forEachCommand(menus, [&](QAction& action, const QString&) {
        Keys keys = usualKeysOf(action);
        keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        if (bindings.contains(nameOfCommand(action))) keys = chosenFor(action);
        keys.removeAll(QKeySequence());
        if (keys != action.shortcuts()) setKeys(action, keys);
    });
}

/// It takes one key, and does not wait for a second.
class KeyField final : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) emit editingFinished();
    }
};

/// Its changes apply at once. The caller keeps them, or takes them back.
class KeyDialog final : public QDialog {
public:
    explicit KeyDialog(QWidget& menus) : QDialog(menus.window()), menus_(menus) {
        setWindowTitle("Keys");
        resize(620, 480);
        search_.setPlaceholderText("Type to find a command, or a key");
        search_.setAccessibleName("Find a command");
        list_.setAccessibleName("Commands");
        list_.setHeaderLabels({"Command", "Menu", "Key"});
        list_.setRootIsDecorated(false);
        list_.header()->setStretchLastSection(false);
        list_.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_.header()->setSectionResizeMode(0, QHeaderView::Stretch);
        key_.setAccessibleName("New key");
        forEachCommand(menus, [this](QAction& action, const QString& path) {
            if (action.property(namesFileProperty).toBool()) return;
            actions_.append(&action);
            list_.addTopLevelItem(new QTreeWidgetItem(QStringList{nameOfCommand(action), path}));
        });

        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel("New key"));
        row->addWidget(&key_, 1);
        addButton(*row, "No key", "The command stays in its menu.", [this] { bind(QKeySequence()); });
        addButton(*row, "Usual key", "Give this command its usual key again.",
                  [this] { bind(std::nullopt); });
        addButton(*row, "Reset all", "Give every command its usual key again.", [this] {
            bindings.clear();
            refresh();
        });
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{&search_, &list_}) column->addWidget(widget);
        column->addLayout(row);
        column->addWidget(remark_);
        column->addWidget(makeButtons(*this, "Keep these keys"));

        connect(&search_, &QLineEdit::textChanged, this, &KeyDialog::filter);
        connect(&list_, &QTreeWidget::itemClicked, &key_, qOverload<>(&QWidget::setFocus));
        connect(&key_, &QKeySequenceEdit::editingFinished, this, [this] {
            if (!key_.keySequence().isEmpty()) bind(key_.keySequence());
        });
        refresh();
        filter({});
    }

    QVariantMap bindings = QSettings().value(bindingsKey).toMap();

private:
    /// None for the usual key.
    void bind(const std::optional<QKeySequence>& key) {
        key_.clear();
        QAction* chosen = actions_.value(list_.indexOfTopLevelItem(list_.currentItem()));
        if (!chosen) return;
        const Keys canvasKeys =
            QKeySequence::listFromString("Esc; Space; Return; Enter; Left; Right; Up; Down");
        if (key && canvasKeys.contains(*key)) return remark_->setText("The canvas needs that key.");
        remark_->clear();
        const Keys wanted = key ? Keys{*key} : usualKeysOf(*chosen);
        for (const QAction* other : actions_) {
            if (!other || other == chosen || other->shortcut().isEmpty() ||
                !wanted.contains(other->shortcut()))
                continue;
            if (!key && !bindings.contains(nameOfCommand(*other))) continue;
            remark_->setText(QString("“%1” had that key, and loses it.").arg(nameOfCommand(*other)));
            bindings[nameOfCommand(*other)] = QString();
        }
        bindings.remove(nameOfCommand(*chosen));
        if (key) bindings[nameOfCommand(*chosen)] = key->toString();
        refresh();
        list_.setFocus();
    }

    void refresh() {
        applyBindings(menus_, bindings);
        for (int row = 0; row < actions_.size(); ++row) {
            if (actions_[row])
                list_.topLevelItem(row)->setText(
                    2, actions_[row]->shortcut().toString(QKeySequence::NativeText));
        }
    }

    void filter(const QString& wanted) {
        for (int row = list_.topLevelItemCount(); row-- > 0;) {
            QTreeWidgetItem* item = list_.topLevelItem(row);
            item->setHidden(!item->text(0).contains(wanted, Qt::CaseInsensitive) &&
                            item->text(2).compare(wanted, Qt::CaseInsensitive) != 0);
            if (!item->isHidden()) list_.setCurrentItem(item);
        }
    }

    QWidget& menus_;
    QLineEdit search_;
    QTreeWidget list_;
    KeyField key_;
    QLabel* remark_ = plainLabel(
        "Click a command, and press its new key. The tools are those of the design that is shown.", "muted");
    QList<QPointer<QAction>> actions_;
};

}  // namespace

void applyKeyBindings(const QWidget& menus) {
    applyBindings(menus, QSettings().value(bindingsKey).toMap());
}

bool runByMeantKey(const QWidget& menus, const QKeyEvent& event) {
    if (meantKey(event) == event.key()) return false;
    const QKeySequence meant(
        QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(meantKey(event))));
    QAction* found = nullptr;
    forEachCommand(menus, [&](QAction& action, const QString&) {
        if (action.isEnabled() && action.shortcuts().contains(meant)) found = &action;
    });
    if (found) found->trigger();
    return found != nullptr;
}

Task<> askForKeyBindings(QWidget& menus) {
    KeyDialog dialog(menus);
    const bool isAccepted = co_await ask(dialog);
    if (isAccepted) QSettings().setValue(bindingsKey, dialog.bindings);
    applyKeyBindings(menus);
}

}  // namespace slipway
