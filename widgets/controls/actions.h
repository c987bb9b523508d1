#pragma once

#include <QAction>
#include <functional>

class QBoxLayout;
class QPushButton;
class QToolButton;

namespace slipway {

struct ActionInfo {
    QString text;
    QString help;  ///< A sentence, for its tooltip.
    QKeySequence key;
    QString icon;  ///< As `icon()` takes it. May be empty.
};

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& run = {});

/// A button for `action`, with its accessible name. It shows the icon if there is one, and else the text.
QToolButton* makeButton(QAction* action);

/// A button with a caption, at the end of `layout`.
QPushButton* addButton(QBoxLayout& layout, const QString& text, const QString& help,
                       const std::function<void()>& run);

}  // namespace slipway
