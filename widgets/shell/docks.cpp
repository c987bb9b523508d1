#include "widgets/shell/docks.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"

namespace slipway {
namespace {

constexpr std::array<const char*, dockCount> titles{"Tools", "Figures", "Inspector", "History", "Alerts"};
constexpr const char* layoutKey = "window/layout";

QStackedWidget& stackOf(const QDockWidget& dock) {
    return *static_cast<QStackedWidget*>(dock.widget());
}

/// The style's own title bar has a close button that ignores the theme.
QWidget* makeTitleBar(QDockWidget& dock) {
    QToolButton* closer = makeButton(
        makeAction(&dock, {"Hide " + dock.windowTitle(), "View → Panels brings it back.", {}, "icons/close"},
                   [&dock] { dock.close(); }));
    closer->setIconSize({9, 9});
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 3, 3, 1);
    row->addWidget(plainLabel(dock.windowTitle(), "muted"), 1);
    row->addWidget(closer);
    return bar;
}

/// A panel with tabs needs no title above them. The bar stays as a strip to drag the dock by.
void show(QDockWidget& dock, QWidget* panel) {
    stackOf(dock).setCurrentWidget(panel);
    const auto* tabs = qobject_cast<QTabWidget*>(panel);
    for (QWidget* part : dock.titleBarWidget()->findChildren<QWidget*>())
        part->setHidden(tabs && tabs->count() > 1);
}

}  // namespace

Docks::Docks(QMainWindow& window) : window_(window), layout_(QSettings().value(layoutKey).toByteArray()) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    window.setDockOptions(QMainWindow::AllowTabbedDocks);
    for (std::size_t i = 0; i < dockCount; ++i) {
        docks_[i] = new QDockWidget(titles[i], &window);
        docks_[i]->setObjectName(titles[i]);
        docks_[i]->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        docks_[i]->setTitleBarWidget(makeTitleBar(*docks_[i]));
        docks_[i]->setWidget(new QStackedWidget);
        docks_[i]->toggleViewAction()->setToolTip("Show or hide this panel.");
        window.addDockWidget(Qt::RightDockWidgetArea, docks_[i]);
        docks_[i]->hide();
    }
}

void Docks::adopt(DocumentPage& page) {
    for (std::size_t i = 0; i < dockCount; ++i)
        stackOf(*docks_[i]).addWidget(page.panel(static_cast<Dock>(i)));
}

void Docks::follow(DocumentPage* page) {
    for (std::size_t i = 0; page && i < dockCount; ++i) show(*docks_[i], page->panel(static_cast<Dock>(i)));
    hasPage_ = page != nullptr;
    updateVisibility();
}

void Docks::setHidden(bool isHidden) {
    isHidden_ = isHidden;
    updateVisibility();
}

void Docks::updateVisibility() {
    const bool shouldShow = hasPage_ && !isHidden_;
    for (QAction* toggle : toggles()) toggle->setEnabled(shouldShow);
    if (std::exchange(areShown_, shouldShow) == shouldShow) return;
    if (shouldShow) {
        if (!window_.restoreState(layout_)) arrange();
        return;
    }
    layout_ = window_.saveState();
    for (QDockWidget* each : docks_) each->hide();
}

void Docks::arrange() {
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock(Dock::Tools));
    window_.addDockWidget(Qt::BottomDockWidgetArea, dock(Dock::Alerts));
    window_.addDockWidget(Qt::RightDockWidgetArea, dock(Dock::Figures));
    window_.addDockWidget(Qt::RightDockWidgetArea, dock(Dock::Inspector));
    window_.tabifyDockWidget(dock(Dock::Inspector), dock(Dock::History));
    for (QDockWidget* each : docks_) each->show();
    dock(Dock::Inspector)->raise();
    window_.resizeDocks({dock(Dock::Tools), dock(Dock::Figures)}, {212, 290}, Qt::Horizontal);
    const int figuresHeight = std::min(window_.height() / 2 - 20, 420);
    window_.resizeDocks({dock(Dock::Figures), dock(Dock::Inspector)},
                        {figuresHeight, window_.height() - figuresHeight - 60}, Qt::Vertical);
    window_.resizeDocks({dock(Dock::Alerts)}, {std::max(140, window_.height() / 5)}, Qt::Vertical);
}

void Docks::raise(Dock which) {
    if (!areShown_) return;
    dock(which)->show();
    dock(which)->raise();
}

void Docks::resetLayout() {
    layout_.clear();
    if (areShown_) arrange();
}

void Docks::rememberLayout() {
    QSettings().setValue(layoutKey, areShown_ ? window_.saveState() : layout_);
}

QList<QAction*> Docks::toggles() const {
    QList<QAction*> actions;
    for (const QDockWidget* each : docks_) actions.append(each->toggleViewAction());
    return actions;
}

}  // namespace slipway
