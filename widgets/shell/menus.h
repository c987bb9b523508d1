#pragma once

#include <QObject>
#include <functional>

#include "widgets/exchange/game_runner.h"
#include "widgets/organize/commands.h"
#include "widgets/shell/docks.h"
#include "widgets/shell/workspace.h"

class QMenu;

namespace slipway {

/// The menu bar: the window's own commands, and those of the current document's editor.
class Menus : public QObject {
public:
    Menus(QMainWindow& window, Workspace& workspace, Docks& docks, KindUis kinds);

    /// Null for the start page.
    void follow(DocumentPage* page);

private:
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const ActionInfo& info, const std::function<void()>& run);

    /// The command is enabled only while a document is shown.
    QAction* addForPage(QMenu* menu, const ActionInfo& info, const std::function<void(DocumentPage&)>& run);

    void addFileMenu(KindUis kinds);
    void addEditMenu();
    void addOrganizeMenu();
    void addShared(QMenu* menu, const std::vector<SharedCommand>& commands);
    void showContextMenu();
    void addViewMenu();
    void addExchangeMenus(QMenu* file);
    void addCheckMenu();
    void addProjectMenu();
    void addHelpMenu();
    void refreshEditMenu();

    QMainWindow& window_;
    Workspace& workspace_;
    Docks& docks_;
    std::unique_ptr<QObject> connections_;
    QList<QAction*> forPage_;
    QList<QAction*> forSelection_;

    QList<QAction*> forContextMenu_;
    QList<QAction*> forProject_;
    QList<QAction*> forTerrain_;
    GameRunner game_;
    QAction* close_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* grid_ = nullptr;
    QAction* hidePanels_ = nullptr;
    QMenu* tools_ = nullptr;
    QMenu* overlays_ = nullptr;
    QMenu* design_ = nullptr;
    QMenu* editorsOwn_ = nullptr;
};

}  // namespace slipway
