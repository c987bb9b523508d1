#include "widgets/shell/menus.h"

#include <QApplication>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>

#include "core/document/load.h"
#include "core/exchange/exchange.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/recent_files.h"
#include "widgets/controls/theme.h"
#include "widgets/keys/key_bindings.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/shell/command_list.h"
#include "widgets/shell/exporting.h"
#include "widgets/shell/importing.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/project_commands.h"
#include "widgets/shell/reviewing.h"

namespace slipway {
namespace {

constexpr const char* gridKey = "view/grid";
constexpr double zoomStep = 1.5;

QKeySequence keys(const char* text) {
    return {text};
}

void refill(QMenu& menu, const QList<QAction*>& actions) {
    menu.clear();
    for (QMenu* submenu : menu.findChildren<QMenu*>()) submenu->deleteLater();
    addToMenu(menu, actions);
    menu.setEnabled(!actions.isEmpty());
}

}  // namespace

Menus::Menus(QMainWindow& window, Workspace& workspace, Docks& docks, KindUis kinds)
    : window_(window), workspace_(workspace), docks_(docks) {
    addFileMenu(kinds);
    addEditMenu();
    addViewMenu();
    tools_ = addMenu("&Tools");
    overlays_ = addMenu("&Overlays");
    design_ = addMenu("&Design");
    editorsOwn_ = addMenu("");
    addOrganizeMenu();
    addProjectMenu();
    addCheckMenu();
    addHelpMenu();
    connect(&workspace.store(), &ProjectStore::changed, this, &Menus::refreshEditMenu);
}

QMenu* Menus::addMenu(const QString& title) {
    QMenu* menu = window_.menuBar()->addMenu(title);
    menu->setToolTipsVisible(true);
    return menu;
}

QAction* Menus::add(QMenu* menu, const ActionInfo& info, const std::function<void()>& run) {
    QAction* action = makeAction(menu, info, run);
    menu->addAction(action);
    return action;
}

QAction* Menus::addForPage(QMenu* menu, const ActionInfo& info,
                           const std::function<void(DocumentPage&)>& run) {
    forPage_.append(add(menu, info, [this, run] {
        if (workspace_.page()) run(*workspace_.page());
    }));
    return forPage_.back();
}

void Menus::addFileMenu(KindUis kinds) {
    QMenu* file = addMenu("&File");
    add(file, {"Start page", "New designs, samples and recent files.", QKeySequence::New, "icons/home"},
        [this] { workspace_.setCurrentIndex(0); });
    file->addActions(makeNewDesignActions(workspace_, file));
    QMenu* blank = file->addMenu("New blank");
    for (const KindUi& ui : kinds) {
        add(blank, {"Blank " + toQt(ui.kind->id), "Start with nothing drawn."},
            [this, &ui] { workspace_.add(blankOf(*ui.kind, workspace_.currentHome())); });
    }
    file->addSeparator();
    add(file, {"&Open…", "Open designs of any kind.", QKeySequence::Open, "icons/open"},
        [this] { workspace_.browse(); });
    QMenu* recent = file->addMenu("Open &recent");
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            add(recent, {plainCaption(QDir::toNativeSeparators(path)), "Open this file."}, [this, path] {
                workspace_.open(toPath(path));
            })->setProperty(namesFileProperty, true);
        }
        recent->setEnabled(!recent->isEmpty());
    });
    file->addSeparator();
    addForPage(file, {"&Save", "Write only what changed into the file.", QKeySequence::Save, "icons/save"},
               [this](DocumentPage& page) { workspace_.save(page); });
    addForPage(file, {"Save &as…", "Save under another name.", keys("Ctrl+Shift+S")},
               [this](DocumentPage& page) { workspace_.saveAs(page); });
    file->addSeparator();
    addExchangeMenus(file);
    file->addSeparator();
    close_ = add(file, {"&Close", "Close this tab.", keys("Ctrl+W")},
                 [this] { workspace_.close(*workspace_.currentWidget()); });
    add(file, {"Close the other tabs", "It asks before unsaved work is dropped."},
        [this] { workspace_.closeOthers(); });
    add(file, {"&Quit", "Close Slipway.", keys("Ctrl+Q")}, [this] { window_.close(); });
}

void Menus::addExchangeMenus(QMenu* file) {
    QMenu* in = file->addMenu("&Import");
    add(in, {"Map or picture…", "Make a design from a Tiled map, an SVG or a bitmap.", keys("Ctrl+I")},
        [this] { browseForImport(workspace_); });
    forTerrain_ = {
        addForPage(
            in, {"Terrain for this planet…", "Take its rock from an SVG or a bitmap. The entities stay."},
            [this](DocumentPage& page) { importTerrain(workspace_.kinds(), page, TerrainSource::Chosen); }),
        addForPage(in,
                   {"Terrain again…", "Bring in what has changed in the planet's picture. The entities stay.",
                    keys("Ctrl+Shift+I")},
                   [this](DocumentPage& page) {
                       importTerrain(workspace_.kinds(), page, TerrainSource::AsBefore);
                   })};
    in->addSeparator();
    add(in,
        {"Airships modules from a file…", "Make a catalog from definitions for Airships: Conquer the Skies."},
        [this] { importCatalog(workspace_, CatalogSource::File); });
    add(in, {"Airships modules from a mod's folder…", "Make one catalog from all of a mod's definitions."},
        [this] { importCatalog(workspace_, CatalogSource::Folder); });
    QMenu* out = file->addMenu("&Export");
    addForPage(out, {"For a game…", "Bake the design, or write it as strict JSON.", keys("Ctrl+E")},
               exportForGame);
    addForPage(out, {"Export again", "To the same file as the last time, in the same format.", Qt::Key_F4},
               exportAgain);
    addForPage(out,
               {"Picture…", "Write a PNG or an SVG with the overlays that you choose, or a sprite.",
                keys("Ctrl+Shift+E")},
               exportPicture);
    addForPage(out, {"Tiled map…", "Write a .tmj, with the tileset that it needs."}, exportTiledMap);
    for (QMenu* menu : {in, out}) menu->setToolTipsVisible(true);

    addForPage(
        file,
        {"Run my &game", "Bake the design as it is now, and hand it to a command of yours.", Qt::Key_F12},
        [this](DocumentPage& page) {
            page.finishEditing();
            game_.run(page.editor());
        });
    addForPage(file, {"My game's command…", "What Run my game runs for this project or folder."},
               [](DocumentPage& page) { GameRunner::askForCommand(page.session().document()); });
}

void Menus::addProjectMenu() {
    QMenu* project = addMenu("&Project");
    add(project, {"New project…", "A folder whose designs share your own types, pictures and properties."},
        [this] { createProject(workspace_); });
    add(project, {"Open a project…", "See its designs, with their verdicts."},
        [this] { browseForProject(workspace_); });
    add(project, {"Sample project…", "Copy a small game about garden insects into a folder, and open it."},
        [this] { copySampleProject(workspace_); });
    project->addSeparator();
    forProject_ = {add(project, {"Designs", "All of the project's designs, with their verdicts and figures."},
                       [this] { workspace_.openFleet(workspace_.currentHome().project->folder()); })};
    forProject_ += makeProjectActions(workspace_, project);
    forProject_.append(makeAction(
        project, {"Bake all designs", "Write what the game loads, for each saved design that has no errors."},
        [this] { bakeProject(workspace_); }));
    project->addActions(forProject_);
    project->addSeparator();
    add(project,
        {"Set up git…", "Have git merge designs by tile and by record, and say what changed in them."},
        [this] { setUpGitFor(workspace_); });
}

void Menus::addCheckMenu() {
    QMenu* check = addMenu("&Check");
    add(check, {"Check a &folder…", "See every design in it, with its verdict.", keys("Ctrl+Shift+O")},
        [this] { workspace_.browseForFleet(); });
    add(check, {"&Report…", "Save a web page or a PDF on this design or folder."},
        [this] { reportOnCurrent(workspace_); });
    check->addSeparator();
    addForPage(check,
               {"Compare with the &saved file", "What you have changed, and what that did to the figures."},
               [this](DocumentPage& page) {
                   if (page.session().path().empty())
                       return emit page.editor().noticed("This design has not been saved yet.");
                   compareWith(page, page.session().path(), kindsOf(workspace_.kinds()));
               });
    addForPage(check, {"Compare with &another file…", "What has changed since that version."},
               [this](DocumentPage& page) { compareWith(page, {}, kindsOf(workspace_.kinds())); });
    addForPage(check, {"Compare with a &git revision…", "What has changed since a commit or a branch."},
               compareWithRevision);
    check->addSeparator();
    addForPage(check, {"Next alert", "Frame it and show its evidence.", Qt::Key_F8},
               [](DocumentPage& page) { page.alerts().step(1); });
    addForPage(check, {"Previous alert", "Frame it and show its evidence.", keys("Shift+F8")},
               [](DocumentPage& page) { page.alerts().step(-1); });
    addForPage(check, {"Apply fix", "The first fix of the current alert.", keys("Ctrl+.")},
               [](DocumentPage& page) { page.alerts().fixCurrent(); });
    addForPage(check, {"Apply safe fixes", "All that cannot change the design's meaning or lose a value."},
               applySafeFixes);
    check->addSeparator();
    add(check, {"Rules…", "What each rule means, and its remedy."}, [this] { showRules(workspace_); });
}

void Menus::addEditMenu() {
    QMenu* edit = addMenu("&Edit");
    // A tab that shows no design undoes the changes to projects and catalogs.
    undo_ = add(edit, {"Undo", "Take back the last step.", QKeySequence::Undo, "icons/undo"}, [this] {
        if (workspace_.page()) return workspace_.page()->editor().undo();
        workspace_.store().undo();
    });
    redo_ = add(edit, {"Redo", "Do again what was undone.", keys("Ctrl+Shift+Z"), "icons/redo"}, [this] {
        if (workspace_.page()) return workspace_.page()->editor().redo();
        workspace_.store().redo();
    });
    redo_->setShortcuts({redo_->shortcut(), keys("Ctrl+Y")});
    edit->addSeparator();

    const auto addPaste = [&](const ActionInfo& info, PasteAt place) {
        return addForPage(edit, info, [place](DocumentPage& page) {
            page.setFocus();
            page.clipboard().paste(place);
        });
    };
    forSelection_.append(addForPage(edit, {"Cu&t", "Move the selection to the clipboard.", QKeySequence::Cut},
                                    [](DocumentPage& page) { page.clipboard().cut(); }));
    forSelection_.append(
        addForPage(edit, {"&Copy", "Copy the selection, for this or another document.", QKeySequence::Copy},
                   [](DocumentPage& page) { page.clipboard().copy(); }));
    QAction* paste =
        addPaste({"&Paste", "Put down what is on the clipboard, at the mouse.", QKeySequence::Paste},
                 PasteAt::Pointer);
    addPaste({"Paste &in place", "Put it down where it was cut or copied.", keys("Ctrl+Shift+V")},
             PasteAt::Origin);
    forSelection_.append(
        addForPage(edit, {"&Delete", "Remove the selection.", QKeySequence::Delete}, [](DocumentPage& page) {
            page.editor().finishDrag();
            if (page.editor().hasSelection()) page.editor().deleteSelection();
        }));
    edit->addSeparator();
    addForPage(edit, {"Select &all", "Select the whole design.", QKeySequence::SelectAll},
               [](DocumentPage& page) {
                   page.editor().finishDrag();
                   page.editor().selectAll();
               });
    addForPage(edit,
               {"Select &none", "The inspector then shows the design as a whole.", keys("Ctrl+Shift+A")},
               [](DocumentPage& page) {
                   page.editor().finishDrag();
                   page.editor().selectNone();
               });
    forContextMenu_ = forSelection_;
    forContextMenu_.insert(forContextMenu_.size() - 1, paste);
    addShared(edit, selectingCommands());
    edit->addSeparator();
    add(edit, {"Keys…", "Choose the key of any command."}, [this] { askForKeyBindings(*window_.menuBar()); });
}

void Menus::addShared(QMenu* menu, const std::vector<SharedCommand>& commands) {
    for (const SharedCommand& command : commands) {
        if (!command.run) {
            menu->addSeparator();
            continue;
        }
        QAction* action = addForPage(menu, command.info, [&command](DocumentPage& page) {
            page.finishEditing();
            page.editor().player().stop();
            if (command.needs == SharedCommand::Needs::Nothing || !page.editor().selectedThings().isEmpty())
                command.run(page.editor(), page.prefabs());
        });
        if (command.needs == SharedCommand::Needs::Things) forSelection_.append(action);
        if (command.isInContextMenu) forContextMenu_.append(action);
    }
}

void Menus::addOrganizeMenu() {
    QMenu* organize = addMenu("Or&ganize");
    addForPage(organize, {"Show the outline", "List and search all that the design holds.", keys("Ctrl+L")},
               [this](DocumentPage& page) {
                   docks_.raise(Dock::Tools);
                   page.showOutline();
               });
    organize->addSeparator();
    addShared(organize, organizingCommands());
}

void Menus::showContextMenu() {
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QList<QAction*> actions : {workspace_.page()->editor().contextCommands(), forContextMenu_}) {
        actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
        addToMenu(*menu, actions);
        menu->addSeparator();
    }
    menu->popup(QCursor::pos());
}

void Menus::addViewMenu() {
    QMenu* view = addMenu("&View");
    const auto zoomBy = [](double factor) {
        return [factor](DocumentPage& page) { page.canvas().zoomTo(page.canvas().camera().zoom * factor); };
    };
    addForPage(view, {"Zoom in", "The wheel zooms at the cursor.", keys("Ctrl++")}, zoomBy(zoomStep))
        ->setShortcuts({keys("Ctrl++"), keys("Ctrl+=")});
    addForPage(view, {"Zoom out", "The wheel zooms at the cursor.", keys("Ctrl+-")}, zoomBy(1 / zoomStep));
    addForPage(view, {"Zoom to 100%", "32 pixels a tile.", keys("Ctrl+0")},
               [](DocumentPage& page) { page.canvas().zoomTo(Camera::actualSize); });
    addForPage(view, {"Fit the design", "Space or the middle button pans.", keys("Ctrl+/")},
               [](DocumentPage& page) { page.canvas().fit(); });
    grid_ = addForPage(view, {"Grid", "Show the grid's lines.", keys("Ctrl+G")}, [this](DocumentPage& page) {
        QSettings().setValue(gridKey, grid_->isChecked());
        page.canvas().setGridShown(grid_->isChecked());
    });
    grid_->setCheckable(true);
    grid_->setChecked(QSettings().value(gridKey, true).toBool());
    QAction* scrolling = add(
        view, {"Scrolling pans", "For a trackpad that is taken for a wheel. Ctrl and scrolling then zooms."},
        [] { Canvas::setScrollingPans(!Canvas::scrollingPans()); });
    scrolling->setCheckable(true);
    scrolling->setChecked(Canvas::scrollingPans());
    view->addSeparator();

    hidePanels_ = addForPage(view, {"Hide panels", "Give the whole window to the canvas.", Qt::Key_Tab},
                             [this](DocumentPage&) { docks_.setHidden(hidePanels_->isChecked()); });
    hidePanels_->setCheckable(true);
    hidePanels_->setShortcutContext(
        Qt::WidgetShortcut);  // Elsewhere than on the canvas, Tab moves the focus.
    view->addMenu("Panels")->addActions(docks_.toggles());
    add(view, {"Reset the layout", "Put every panel back in its usual place."},
        [this] { docks_.resetLayout(); });
    view->addSeparator();

    auto* themes = new QActionGroup(view);
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        QAction* action =
            add(view, {theme == Theme::Light ? "Light theme" : "Dark theme", "Change the window's colors."},
                [theme] { chooseTheme(theme); });
        action->setCheckable(true);
        themes->addAction(action)->setChecked(theme == currentTheme());
    }
    view->addSeparator();
    const auto turn = [this](int by) {
        return [this, by] {
            workspace_.setCurrentIndex((workspace_.currentIndex() + by + workspace_.count()) %
                                       workspace_.count());
        };
    };
    add(view, {"Next tab", "Go to the next document.", keys("Ctrl+Tab")}, turn(1));
    add(view, {"Previous tab", "Go to the document before.", keys("Ctrl+Shift+Tab")}, turn(-1));
}

void Menus::addHelpMenu() {
    QMenu* help = addMenu("&Help");
    add(help, {"Manual", "Walk-throughs, keys, formats and commands.", Qt::Key_F1},
        [this] { showManual(window_); });
    add(help, {"All commands…", "Search every command, with its key.", keys("Ctrl+Shift+P")},
        [this] { showCommandList(*window_.menuBar()); });
    add(help, {"About Slipway", "The version."}, [] {
        inform("About Slipway",
               QString("Slipway %1\nAn editor for airships, submarines and planets.")
                   .arg(QApplication::applicationVersion()),
               {});
    });
}

void Menus::follow(DocumentPage* page) {
    connections_ = std::make_unique<QObject>();
    for (QAction* action : forPage_) action->setEnabled(page != nullptr);
    for (QAction* action : forTerrain_) action->setEnabled(page && !page->ui().kind->exchange().tileTargets);
    close_->setEnabled(workspace_.currentIndex() > 0);
    QList<QAction*> toggles;
    if (page) {
        toggles = page->editor().overlayToggles();
        page->canvas().setGridShown(grid_->isChecked());
        page->canvas().addAction(hidePanels_);
        connect(&page->editor(), &Editor::menuRequested, connections_.get(), [this] { showContextMenu(); });
        connect(&page->session(), &Session::historyChanged, connections_.get(),
                [this] { refreshEditMenu(); });
        connect(&page->editor(), &Editor::hintChanged, connections_.get(), [this] { refreshEditMenu(); });
    }
    refill(*tools_, page ? page->editor().toolActions() : QList<QAction*>());
    refill(*overlays_, toggles);
    const Editor::OwnMenu own = page ? page->editor().ownMenu() : Editor::OwnMenu();
    QList<QAction*> commands = page ? page->editor().commands() : QList<QAction*>();
    commands.removeIf([&](QAction* action) { return own.commands.contains(action); });
    refill(*design_, commands);
    refill(*editorsOwn_, own.commands);
    editorsOwn_->setTitle(own.title);
    editorsOwn_->menuAction()->setVisible(!own.commands.isEmpty());
    applyKeyBindings(*window_.menuBar());
    refreshEditMenu();
}

void Menus::refreshEditMenu() {
    DocumentPage* page = workspace_.page();
    const auto show = [](QAction* action, const QString& verb, const QString& name) {
        action->setEnabled(!name.isEmpty());
        action->setText(name.isEmpty() ? verb : verb + ": " + plainCaption(name));
    };
    const auto nameOf = [this](const ProjectStore::Step* step) {
        return step && workspace_.currentIndex() > 0 ? toQt(step->edit.name) : QString();
    };
    show(undo_, "Undo", page ? page->editor().undoName() : nameOf(workspace_.store().lastDone()));
    show(redo_, "Redo", page ? page->editor().redoName() : nameOf(workspace_.store().lastUndone()));
    for (QAction* action : forProject_) action->setEnabled(workspace_.currentHome().project->hasFile());
    for (QAction* action : forSelection_) action->setEnabled(page && page->editor().hasSelection());
}

}  // namespace slipway
