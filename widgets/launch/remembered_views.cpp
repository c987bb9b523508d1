#include "widgets/launch/remembered_views.h"

#include <QSettings>

#include "core/base/read_file.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/project/catalog_page.h"

namespace slipway {
namespace {

constexpr const char* viewsKey = "window/views";
constexpr const char* tabsKey = "window/tabs";
constexpr const char* currentTabKey = "window/currentTab";
constexpr qsizetype mostViews = 200;

/// A file's name is any bytes.
QByteArray bytesOf(const std::filesystem::path& path) {
    return QByteArray::fromStdString(path.string());
}

/// Empty for a tab that has none.
std::filesystem::path pathOfTab(QWidget* tab) {
    if (auto* page = qobject_cast<DocumentPage*>(tab)) return page->session().path();
    if (const auto* catalog = qobject_cast<CatalogPage*>(tab)) return catalog->file();
    const auto* fleet = qobject_cast<FleetPage*>(tab);
    return fleet ? fleet->folder() : std::filesystem::path();
}

}  // namespace

void rememberView(DocumentPage& page) {
    if (page.session().path().empty()) return;
    page.editor().player().stop();
    const QByteArray file = bytesOf(page.session().path());
    QStringList overlays;
    for (const QAction* toggle : page.editor().overlayToggles()) {
        if (toggle->isChecked()) overlays.append(toggle->text());
    }
    QVariantMap view{{"file", file}, {"overlays", overlays}};
    if (const Camera& camera = page.canvas().camera(); !page.canvas().isFitted())
        view.insert({{"center", toQt(camera.center)}, {"zoom", camera.zoom}});

    QVariantList views = QSettings().value(viewsKey).toList();
    views.removeIf([&](const QVariant& other) { return other.toMap()["file"] == file; });
    views.prepend(view);
    QSettings().setValue(viewsKey, views.mid(0, mostViews));
}

void restoreView(DocumentPage& page) {
    for (const QVariant& each : QSettings().value(viewsKey).toList()) {
        const QVariantMap view = each.toMap();
        if (view["file"] != bytesOf(page.session().path())) continue;
        for (QAction* toggle : page.editor().overlayToggles())
            toggle->setChecked(view["overlays"].toStringList().contains(toggle->text()));
        const QPointF center = view["center"].toPointF();
        if (view["zoom"].toDouble() > 0)
            page.canvas().lookAt({center.x(), center.y()}, view["zoom"].toDouble());
    }
}

void rememberTabs(Workspace& workspace) {
    for (DocumentPage* page : workspace.pages()) rememberView(*page);
    QVariantList tabs;
    for (int tab = 0; tab < workspace.count(); ++tab) {
        const std::filesystem::path path = pathOfTab(workspace.widget(tab));
        if (!path.empty())
            tabs.append(
                QVariantMap{{"file", bytesOf(path)},
                            {"isCatalog", qobject_cast<CatalogPage*>(workspace.widget(tab)) != nullptr}});
    }
    QSettings().setValue(tabsKey, tabs);
    QSettings().setValue(currentTabKey, bytesOf(pathOfTab(workspace.currentWidget())));
}

Task<> restoreTabs(Workspace& workspace) {
    // Forgotten first, so that a file which stops the editor does not do so at every start.
    const QVariantList tabs = QSettings().value(tabsKey).toList();
    QSettings().remove(tabsKey);
    QStringList missing;
    for (const QVariant& tab : tabs) {
        const std::filesystem::path path = tab.toMap()["file"].toByteArray().toStdString();
        if (!isThere(path)) {
            missing.append(fromPath(path.filename()));
        } else if (tab.toMap()["isCatalog"].toBool() && path.filename() == projectFileName) {
            workspace.openCatalog(path);
        } else {
            co_await workspace.open(path);
        }
    }
    for (int tab = 0; !tabs.isEmpty() && tab < workspace.count(); ++tab) {
        if (QSettings().value(currentTabKey) == bytesOf(pathOfTab(workspace.widget(tab))) &&
            (tab == 0 || !pathOfTab(workspace.widget(tab)).empty()))
            workspace.setCurrentIndex(tab);
    }
    if (workspace.page() && !missing.isEmpty())
        emit workspace.page()->editor().noticed("No longer there, so not opened again: " +
                                                missing.join(", "));
}

}  // namespace slipway
