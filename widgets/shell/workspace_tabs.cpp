// The members of Workspace that keep its row of tabs.

#include <QMenu>
#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

#include "widgets/controls/theme.h"
#include "widgets/shell/workspace.h"

namespace slipway {
namespace {

constexpr int widestTitle = 220;  // Pixels.
constexpr int mostTabsWithoutList = 5;

}  // namespace

void Workspace::addClosableTab(QWidget* content) {
    const int tab = addTab(content, QString());
    QToolButton* closer = makeButton(makeAction(content, {"Close", "Close this tab.", {}, "icons/close"}));
    closer->setIconSize({11, 11});
    // Queued, since it deletes the button. A command that has begun meanwhile still needs the tab.
    const auto closeIfIdle = [this, content] {
        if (!isCommandUnderWay()) close(*content);
    };
    connect(closer, &QToolButton::clicked, content, closeIfIdle, Qt::QueuedConnection);
    tabBar()->setTabButton(tab, QTabBar::RightSide, closer);
    setCurrentIndex(tab);
    content->setFocus();
}

void Workspace::retitle() {
    const std::vector<DocumentPage*> all = pages();
    QHash<QString, int> uses;
    // Among many tabs, the ending is left out where the rest tells them apart.
    const auto stemOf = [](const QString& name) { return name.section('.', 0, 0); };
    QHash<QString, int> usesOfStems;
    for (DocumentPage* page : all) {
        ++uses[page->session().displayName()];
        ++usesOfStems[stemOf(page->session().displayName())];
    }
    QHash<QString, int> numbers;
    for (DocumentPage* page : all) {
        const Session& session = page->session();
        const QString name = session.displayName();
        const bool isShort =
            count() > mostTabsWithoutList && !stemOf(name).isEmpty() && usesOfStems[stemOf(name)] == 1;
        QString title = fontMetrics().elidedText(isShort ? stemOf(name) : name, Qt::ElideMiddle, widestTitle);
        if (uses[name] > 1)
            title +=
                " · " + (session.path().empty() ? QString::number(++numbers[name])
                                                : fromPath(session.path().parent_path().filename()).left(24));
        title = plainCaption(title) + (session.isModified() ? " •" : "");
        if (tabText(indexOf(page)) != title) setTabText(indexOf(page), title);
        setTabToolTip(indexOf(page), plainTip(fromPath(session.path())));
    }
}

void Workspace::offerTabList() {
    if (!cornerWidget() && count() > mostTabsWithoutList) {
        QToolButton* button =
            makeButton(makeAction(this, {"All tabs", "Go to any that is open.", {}, "icons/list"}));
        button->setIconSize({16, 16});
        connect(button, &QToolButton::clicked, this, [this, button] {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (int tab = 0; tab < count(); ++tab) {
                QAction* entry = menu->addAction(
                    tabText(tab), widget(tab), [this, content = widget(tab)] { setCurrentWidget(content); });
                entry->setCheckable(true);
                entry->setChecked(tab == currentIndex());
            }
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
        setCornerWidget(button);
    }
    if (cornerWidget()) cornerWidget()->setVisible(count() > mostTabsWithoutList);
}

bool Workspace::eventFilter(QObject* bar, QEvent* event) {
    const auto* mouse = bar == tabBar() && event->type() == QEvent::MouseButtonRelease
                            ? static_cast<QMouseEvent*>(event)
                            : nullptr;
    if (!mouse || mouse->button() != Qt::MiddleButton) return QTabWidget::eventFilter(bar, event);
    if (auto* closer = qobject_cast<QToolButton*>(
            tabBar()->tabButton(tabBar()->tabAt(mouse->pos()), QTabBar::RightSide)))
        closer->click();
    return true;
}

Task<> Workspace::closeOthers() {
    QWidget* kept = currentWidget();
    for (int tab = count() - 1; tab > 0; --tab) {
        if (widget(tab) == kept) continue;
        const bool isClosed = co_await close(*widget(tab));
        if (!isClosed) co_return;
    }
    setCurrentWidget(kept);
}

}  // namespace slipway
