#include "widgets/controls/actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& run) {
    auto* action = new QAction(info.text, parent);
    action->setObjectName(action->iconText());
    if (!info.icon.isEmpty()) action->setIcon(icon(info.icon));
    action->setWhatsThis(info.help);
    setSubmenu(*action, info.submenu);
    setKeys(*action, info.key.isEmpty() ? QList<QKeySequence>() : QList{info.key});
    if (run) QObject::connect(action, &QAction::triggered, parent, [run] { run(); });
    return action;
}

void setKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    const QString key = keys.isEmpty() ? "" : " (" + keys.front().toString(QKeySequence::NativeText) + ")";
    action.setToolTip(plainTip(action.iconText() + key + "\n" + action.whatsThis()));
}

void setSubmenu(QAction& action, const QString& title) {
    action.setData(title);
}

void addToMenu(QMenu& menu, const QList<QAction*>& actions) {
    QHash<QString, QMenu*> submenus{{QString(), &menu}};
    for (QAction* action : actions) {
        QMenu*& holder = submenus[action->data().toString()];
        if (!holder) holder = menu.addMenu(action->data().toString());
        holder->setToolTipsVisible(true);
        holder->addAction(action);
    }
}

void forEachCommand(const QWidget& menu, const std::function<void(QAction&, const QString&)>& visit,
                    const QString& path) {
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            forEachCommand(*action->menu(), visit, path + (path.isEmpty() ? "" : " › ") + action->iconText());
        } else if (!action->isSeparator()) {
            visit(*action, path);
        }
    }
}

QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* addButton(QBoxLayout& layout, const QString& text, const QString& help,
                       const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setToolTip(help);
    QObject::connect(button, &QPushButton::clicked, button, run);
    layout.addWidget(button);
    return button;
}

}  // namespace slipway
