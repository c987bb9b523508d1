#include "widgets/controls/actions.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& run) {
    auto* action = new QAction(info.text, parent);
    action->setShortcut(info.key);
    if (!info.icon.isEmpty()) action->setIcon(icon(info.icon));
    const QString key = info.key.isEmpty() ? "" : " (" + info.key.toString(QKeySequence::NativeText) + ")";
    action->setToolTip(plainTip(action->iconText() + key + "\n" + info.help));
    action->setWhatsThis(info.help);
    if (run) QObject::connect(action, &QAction::triggered, parent, [run] { run(); });
    return action;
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
