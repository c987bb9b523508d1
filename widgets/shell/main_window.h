#pragma once

#include <QMainWindow>

#include "widgets/shell/docks.h"
#include "widgets/shell/workspace.h"

namespace slipway {

class Menus;
class Recovery;
class StatusLine;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `kinds` must outlive the window.
    explicit MainWindow(KindUis kinds);
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }

    enum class Tabs { Restored, OnlyThese };
    /// Offers any work that a crash left behind, brings back the last tabs, and then opens the files.
    Task<> start(std::vector<std::filesystem::path> paths, Tabs tabs = Tabs::Restored);
    /// For a second launch.
    void comeForward(const std::vector<std::filesystem::path>& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followCurrentPage();
    void retitle();
    Task<> closeOnceConfirmed();

    Workspace* workspace_;
    Docks docks_;
    StatusLine* status_;
    std::unique_ptr<Menus> menus_;
    std::unique_ptr<Recovery> recovery_;
    bool mayClose_ = false;
};

}  // namespace slipway
