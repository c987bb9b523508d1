#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSvgRenderer>

#include "widgets/controls/theme.h"
#include "widgets/devices/user_folders.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/keys/key_bindings.h"
#include "widgets/launch/recovery_offer.h"
#include "widgets/launch/remembered_views.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/status_line.h"

namespace slipway {
namespace {

constexpr const char* geometryKey = "window/geometry";

QPixmap emblem() {
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/icons/slipway.svg")).render(&painter);
    return picture;
}

Workspace* makeWorkspace(KindUis kinds) {
    useOwnSettings();
    QApplication::setWindowIcon(emblem());
    applyTheme(savedTheme());
    return new Workspace(kinds);
}

}  // namespace

MainWindow::MainWindow(KindUis kinds)
    : workspace_(makeWorkspace(kinds)),
      docks_(*this),
      status_(new StatusLine),
      recovery_(std::make_unique<Recovery>()) {
    setCentralWidget(workspace_);
    setStatusBar(status_);
    setAcceptDrops(true);
    menus_ = std::make_unique<Menus>(*this, *workspace_, docks_, kinds);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
        if (size() == screen()->availableSize()) setWindowState(Qt::WindowMaximized);
    }

    connect(workspace_, &Workspace::pageAdded, this, [this](DocumentPage& page) {
        docks_.adopt(page);
        recovery_->protect(page.session());
        connect(&page.session(), &Session::historyChanged, this, &MainWindow::retitle);
    });
    connect(workspace_, &Workspace::pageReleased, this,
            [this](DocumentPage& page) { recovery_->release(page.session()); });
    connect(recovery_.get(), &Recovery::problemChanged, status_, &StatusLine::showRecoveryProblem);
    connect(workspace_, &QTabWidget::currentChanged, this, &MainWindow::followCurrentPage);
    connect(status_, &StatusLine::alertsRequested, this, [this] {
        docks_.raise(Dock::Alerts);
        emit workspace_->page()->editor().panelRequested(&workspace_->page()->alerts());
    });
    // The keys are the canvas's whenever no field is being typed in.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (!now && isActiveWindow() && workspace_->page())
            QTimer::singleShot(0, workspace_->page(), [this] {
                if (!QApplication::focusWidget() && workspace_->page()) workspace_->page()->setFocus();
            });
    });
    followCurrentPage();
}

MainWindow::~MainWindow() {
    Wait::abandonAll();
    qApp->disconnect(this);
    workspace_->disconnect(this);
    status_->follow(nullptr);
    menus_.reset();
    recovery_.reset();
    delete workspace_;
}

Task<> MainWindow::start(std::vector<std::filesystem::path> paths, Tabs tabs) {
    co_await offerRecovery(*workspace_, *recovery_);
    if (tabs == Tabs::Restored) co_await restoreTabs(*workspace_);
    co_await workspace_->openAll(paths);
}

void MainWindow::comeForward(const std::vector<std::filesystem::path>& paths) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    workspace_->openAll(paths);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // A letter that a field or a list has passed on is no tool's key.
    const bool isForCommands =
        event->modifiers().testFlag(Qt::ControlModifier) || qobject_cast<Canvas*>(focusWidget());
    if (!isForCommands || !runByMeantKey(*menuBar(), *event)) QMainWindow::keyPressEvent(event);
}

void MainWindow::followCurrentPage() {
    DocumentPage* page = workspace_->page();
    docks_.follow(page);
    status_->follow(page, workspace_->currentWidget()->accessibleDescription());
    menus_->follow(page);
    retitle();
    if (page) page->setFocus();
}

void MainWindow::retitle() {
    DocumentPage* page = workspace_->page();
    setWindowTitle(page ? page->session().displayName() + "[*] – Slipway" : "Slipway");
    setWindowModified(page && page->session().isModified());
}

Task<> MainWindow::closeOnceConfirmed() {
    mayClose_ = co_await workspace_->confirmClosingAll();
    // Where nothing had to be asked, the event that led here is still being handled, and this does nothing.
    if (mayClose_) close();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && !isCommandUnderWay()) closeOnceConfirmed();
    if (!mayClose_) return event->ignore();
    QSettings().setValue(geometryKey, saveGeometry());
    docks_.rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    workspace_->openAll(droppedFiles(*event->mimeData()));
}

}  // namespace slipway
