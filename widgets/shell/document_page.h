#pragma once

#include <QPointer>
#include <QWidget>
#include <array>

#include "widgets/editor/canvas.h"
#include "widgets/editor/clipboard.h"
#include "widgets/editor/kind_ui.h"
#include "widgets/organize/prefab_shelf.h"

class QTabWidget;

namespace slipway {

class AlertsPanel;
class FileBanner;
class FormView;

/// The window's docks. Every open document has a panel of its own for each.
enum class Dock { Tools, Figures, Inspector, History, Alerts };
inline constexpr std::size_t dockCount = 5;

/// One tab: a document's session, editor and canvas, and the panels that go with them.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(const KindUi& ui, const Snapshot& document, const std::filesystem::path& path,
                 ProjectStore& store);
    ~DocumentPage() override;

    const KindUi& ui() const { return ui_; }
    Session& session() { return session_; }
    Editor& editor() const { return *editor_; }
    Canvas& canvas() const { return *canvas_; }
    AlertsPanel& alerts() const { return *alerts_; }
    FileBanner& banner() const { return *banner_; }

    /// The window shows it, and the page deletes it.
    QWidget* panel(Dock dock) const { return panels_[static_cast<std::size_t>(dock)]; }

    /// Beside the palette, in place of the one before. Null for a design that has no project.
    void showProjectPanel(QWidget* panel, const std::filesystem::path& folder);
    const std::filesystem::path& projectFolder() const { return projectFolder_; }

    /// True during a drag, and while something is being typed in the inspector.
    bool isMidEdit() const;

    /// Ends a drag, and commits what is being typed in the inspector.
    void finishEditing();

    Clipboard& clipboard() { return clipboard_; }
    PrefabShelf& prefabs() { return prefabs_; }
    /// With the keys in its search line.
    void showOutline();
    /// Whether the panel under the canvas has nothing to list.
    bool isBottomEmpty() const;
    int figuresHeight() const;

signals:
    /// One of those two may have changed.
    void roomChanged();
    /// Another tab has come to the front.
    void left();

protected:
    /// Enter in a control above the canvas hands the keys back.
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeOverlayBar();
    QWidget* makeToolsPanel();
    QTabWidget* withEditorPanels(QWidget* first, const QString& title, EditorPanel::Area area);

    const KindUi& ui_;
    Session session_;
    std::unique_ptr<Editor> editor_;
    Clipboard clipboard_{*editor_};
    PrefabShelf prefabs_{*editor_, ui_};
    Canvas* canvas_;
    AlertsPanel* alerts_;
    FormView* inspector_;
    QTabWidget* leftTabs_ = nullptr;
    QWidget* outline_ = nullptr;
    QPointer<QWidget> projectPanel_;
    std::filesystem::path projectFolder_;
    FileBanner* banner_;
    std::array<QPointer<QWidget>, dockCount> panels_;
};

}  // namespace slipway
