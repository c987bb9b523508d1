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

int usualAlertsHeight(const QWidget& window) {
    return std::max(130, window.height() / 5);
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
    stackOf(*dock(Dock::Alerts)).setMinimumHeight(1);
    sharing_.setSingleShot(true);
    connect(&sharing_, &QTimer::timeout, this, &Docks::shareRoom);
}

void Docks::adopt(DocumentPage& page) {
    for (std::size_t i = 0; i < dockCount; ++i)
        stackOf(*docks_[i]).addWidget(page.panel(static_cast<Dock>(i)));
    connect(&page, &DocumentPage::roomChanged, &sharing_, qOverload<>(&QTimer::start));
}

void Docks::follow(DocumentPage* page) {
    for (std::size_t i = 0; page && i < dockCount; ++i) show(*docks_[i], page->panel(static_cast<Dock>(i)));
    page_ = page;
    updateVisibility();
}

void Docks::shareRoom() {
    // Nothing may shift under a drag.
    if (!areShown_ || !page_ || page_->editor().drag()) return;
    fitAlerts();
    QDockWidget* figures = dock(Dock::Figures);
    QDockWidget* below =
        dock(dock(Dock::Inspector)->visibleRegion().isEmpty() ? Dock::History : Dock::Inspector);
    const int needed = page_->figuresHeight();
    if (needed == 0 || !figures->isVisible() || !below->isVisible() || figures->x() != below->x() ||
        std::exchange(figuresFitted_, needed) == needed)
        return;
    const int both = figures->height() + below->height();
    const int height = std::min(needed + figures->titleBarWidget()->height() + 4, both * 11 / 20);
    window_.resizeDocks({figures, below}, {height, both - height}, Qt::Vertical);
}

void Docks::fitAlerts() {
    QDockWidget* alerts = dock(Dock::Alerts);
    const bool shrinks = page_->isBottomEmpty() && window_.dockWidgetArea(alerts) == Qt::BottomDockWidgetArea;
    if (std::exchange(areAlertsShrunk_, shrinks) == shrinks) return;
    const int least = 3 * alerts->fontMetrics().height() + 14;
    if (alerts->height() > least + least / 2) alertsHeight_ = alerts->height();
    if (alertsHeight_ == 0) alertsHeight_ = usualAlertsHeight(window_);

    window_.resizeDocks({alerts}, {shrinks ? least : alertsHeight_}, Qt::Vertical);
}

void Docks::setHidden(bool isHidden) {
    isHidden_ = isHidden;
    updateVisibility();
}

void Docks::updateVisibility() {
    const bool shouldShow = page_ && !isHidden_;
    sharing_.start();
    for (QAction* toggle : toggles()) toggle->setEnabled(shouldShow);
    if (std::exchange(areShown_, shouldShow) == shouldShow) return;
    if (shouldShow) {
        if (!window_.restoreState(layout_)) arrange();
        figuresFitted_ = 0;
        areAlertsShrunk_.reset();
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
    window_.resizeDocks({dock(Dock::Tools), dock(Dock::Figures)}, {212, 300}, Qt::Horizontal);
    const int figuresHeight = std::min(window_.height() / 2 - 20, 420);
    window_.resizeDocks({dock(Dock::Figures), dock(Dock::Inspector)},
                        {figuresHeight, window_.height() - figuresHeight - 60}, Qt::Vertical);
    window_.resizeDocks({dock(Dock::Alerts)}, {usualAlertsHeight(window_)}, Qt::Vertical);
    figuresFitted_ = 0;
    areAlertsShrunk_.reset();
    sharing_.start();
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
