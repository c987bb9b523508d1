#pragma once

#include <QAction>
#include <functional>

class QBoxLayout;
class QMenu;
class QPushButton;
class QToolButton;

namespace slipway {

struct ActionInfo {
    QString text;
    QString help;  ///< A sentence, for its tooltip.
    QKeySequence key;
    QString icon;     ///< As `icon()` takes it. May be empty.
    QString submenu;  ///< The title of the one that it stands in. May be empty.
};

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& run = {});

/// Gives it other keys, and says so in its tooltip.
void setKeys(QAction& action, const QList<QKeySequence>& keys);
void setSubmenu(QAction& action, const QString& title);
/// Adds each action, in its submenu if it has one.
void addToMenu(QMenu& menu, const QList<QAction*>& actions);
/// Every command of a menu and of its submenus, with the titles that lead to it.
void forEachCommand(const QWidget& menu, const std::function<void(QAction&, const QString& path)>& visit,
                    const QString& path = {});

/// A button for `action`, with its accessible name. It shows the icon if there is one, and else the text.
QToolButton* makeButton(QAction* action);

/// A button with a caption, at the end of `layout`.
QPushButton* addButton(QBoxLayout& layout, const QString& text, const QString& help,
                       const std::function<void()>& run);

}  // namespace slipway
