#pragma once

#include <QActionGroup>
#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/expect.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/form.h"
#include "widgets/editor/outline_branch.h"
#include "widgets/editor/player.h"
#include "widgets/editor/session.h"
#include "widgets/editor/tool.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/scene.h"

namespace slipway {

struct PaletteEntry {
    QString id;
    QString name;
    QString group;
    QString help;
    std::function<void(QPainter&, QSizeF)> paint;  ///< Its picture, in pixels.
};

/// A widget of one kind's own, for a tab beside the palette or the alerts.
struct EditorPanel {
    enum class Area { Left, Bottom };

    QString title;
    QWidget* widget;
    Area area;
};

enum class PasteAt { Pointer, Origin };

/// What one kind brings to the window for one open document: a scene, tools, commands, a palette and an
/// inspector. A subclass adds its parts in its constructor; the window takes over the widgets among them.
/// It is the canvas's event filter, so it can take keys ahead of the window's shortcuts.
class Editor : public QObject {
    Q_OBJECT

public:
    /// `scene` shows the session's document, and the editor keeps it so.
    Editor(Session& session, std::unique_ptr<Scene> scene);

    Session& session() const { return session_; }

    Scene& scene() const { return *scene_; }

    /// Of the kind's trials. Any edit ends the one that it plays.
    Player& player() const { return *player_; }

    /// Over the scene.
    virtual void paintSelection(View& /*view*/) {}

    /// True if the overlays of an edit are so near that one picture with them is sooner than two.
    virtual bool isOverlayImminent() const;
    static constexpr std::chrono::milliseconds overlayPatience{20};

    /// True while a trial has the canvas, which then shows no tool and no alerts and takes no edits.
    bool isPlaying() const { return player_->isActive(); }

    /// A point, as the status bar names it.
    virtual QString nameOfPoint(Vec2 point) const;

    virtual Form form() = 0;

    virtual std::vector<PaletteEntry> palette() const = 0;
    virtual void choose(const QString& entryId) = 0;
    virtual QString chosenEntry() const = 0;
    /// Takes up a type, a material or a class to draw with.
    virtual void chooseDefinition(const CatalogSection& section, const std::string& name) = 0;

    virtual bool hasSelection() const = 0;
    virtual void selectAll() = 0;
    virtual void selectNone() = 0;
    virtual void deleteSelection() = 0;

    /// `direction` is a unit step along x or y. Shift asks for a long step.
    virtual void nudge(Vec2 direction, bool isLong) = 0;

    /// The selection as a small design of the same kind.
    virtual Snapshot copySelection() const = 0;
    /// Removes just what `copySelection` holds.
    virtual void cutSelection() = 0;
    virtual void paste(const Snapshot& piece, PasteAt place) = 0;
    /// Takes up a piece, to put it down with each click.
    virtual void takeAsStamp(const Snapshot& piece) = 0;
    /// What of the selection can be grouped, locked and hidden.
    virtual Members selectedThings() const = 0;
    /// Takes up the tool that selects, too. What is locked or hidden stays out.
    virtual void selectThings(const Members& things) = 0;
    /// All of the types that are selected.
    virtual void selectAlike() = 0;
    /// The next of the things under the mouse, alone, whatever group or rock it is part of.
    virtual void selectBehind(const Pointer& pointer) = 0;
    /// They are of the design as it is now.
    virtual std::vector<OutlineBranch> outline() = 0;
    /// Those of the commands that a right-click offers.
    virtual QList<QAction*> contextCommands() const = 0;
    /// Where the ruler takes the mouse to be.
    virtual Vec2 snapped(const Pointer& pointer) const = 0;
    /// The selection, for a later return to the state of the document that it is of.
    virtual std::any savedSelection() const = 0;
    /// An empty one selects nothing.
    virtual void restoreSelection(const std::any& saved) = 0;

    /// Escape, when neither a drag nor the tool wants it.
    virtual void escape() { selectNone(); }

    /// What Undo would take back: a drag, or else the tool's own work, or else a step. Empty if nothing.
    QString undoName() const;
    QString redoName() const;
    void undo();
    void redo();

    QList<QAction*> toolActions() const { return toolGroup_.actions(); }
    /// For each of the scene's overlays. They have the keys 1 to 9 and then 0, in order.
    const QList<QAction*>& overlayToggles() const { return overlayToggles_; }
    const QList<QAction*>& commands() const { return commands_; }
    QList<QAction*> buttonCommands() const;

    /// Those of the commands that are not in the Design menu. Most kinds have none.
    struct OwnMenu {
        QString title;
        QList<QAction*> commands;
    };
    const OwnMenu& ownMenu() const { return ownMenu_; }
    const std::vector<QWidget*>& controls() const { return controls_; }
    /// Those under the tools.
    const std::vector<QWidget*>& toolControls() const { return toolControls_; }
    const std::vector<EditorPanel>& panels() const { return panels_; }
    /// May be null.
    QWidget* trialBar() const { return trialBar_; }

    /// Not called before a subclass has added one.
    Tool& tool() const {
        SLIPWAY_EXPECT(tool_);
        return borrowed_ ? *borrowed_ : *tool_;
    }
    /// It stands in for the tool in hand until this is called with null, or the selection or the design
    /// changes.
    void borrowTool(std::shared_ptr<Tool> tool);
    virtual QString hint() const;

    // The canvas passes its input on through these.
    void press(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const std::optional<Pointer>& pointer);
    void release(const Pointer& pointer);
    /// Ends a drag where it is, and keeps what it has done. Whatever interrupts one does this, unless it
    /// means "no".
    void finishDrag();
    void cancelDrag();
    /// True during a drag that no button holds, and that a click ends.
    bool isCarrying() const { return drag_ && dragButton_ == Qt::NoButton; }

    /// None while the mouse is off the canvas.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    /// The same, or where it was last, as before a menu opened.
    const std::optional<Pointer>& lastPointer() const { return lastPointer_; }
    Drag* drag() const { return drag_.get(); }

signals:
    void repaintNeeded();
    void pointerMoved();
    void hintChanged();

    /// The selection, or anything else outside the document that the form shows.
    void selectionChanged();

    /// Its entries, or which is chosen.
    void paletteChanged();

    /// A sentence to show over the canvas for a moment. An empty one takes the last away.
    void noticed(const QString& text);
    void frameRequested(const slipway::Box& box);
    /// The same, unless the designer has moved the view since it was last framed.
    void reframeRequested(const slipway::Box& box);

    /// While it plays: the point to keep in the middle, and how many units to show at first.
    void followRequested(slipway::Vec2 center, double span);
    /// For the commands that apply to the selection, at the mouse.
    void menuRequested();
    void panelRequested(QWidget* panel);
    /// If it is in front, the first of its tabs comes back.
    void panelDismissed(QWidget* panel);
    /// A field is done with the keys.
    void canvasFocusRequested();

protected:
    /// Gives the scene the study to show, whenever the analysis has reported.
    virtual void followReport() { scene_->showStudy(session_.report().study); }

    /// Whether the tool in hand is one that selects, or one that puts things down.
    virtual bool isSelecting() const = 0;
    virtual bool isPlacing() const { return false; }
    /// For the scene's focus.
    virtual std::span<const std::size_t> selectedItems() const { return {}; }

    /// One with no icon gets no button. The first becomes the current tool. Triggering the action picks it
    /// up, and turns on the overlay of that name.
    QAction* addTool(const ActionInfo& info, std::unique_ptr<Tool> tool, const QString& overlay = {});

    /// For the Design menu. One with an icon gets a button under the tools too.
    /// It ends a drag first, but for one that no button holds if it `worksWhileCarrying`.
    QAction* addCommand(const ActionInfo& info, const std::function<void()>& run,
                        bool worksWhileCarrying = false);
    void addSeparator();
    /// For the commands so far.
    void makeOwnMenu(const QString& title) { ownMenu_ = {title, commands_}; }
    /// Play, pause and the like, as the next commands.
    void addPlayerCommands() { commands_.append(player_->transport()); }
    /// Begins a drag that no button holds.
    void carry(std::unique_ptr<Drag> drag);

    /// For the bar above the canvas, after the overlays' buttons.
    void addControl(QWidget* widget) { controls_.push_back(widget); }
    void addToolControl(QWidget* widget) { toolControls_.push_back(widget); }
    /// For under the canvas, where the player takes its place.
    void setTrialBar(QWidget* bar) { trialBar_ = bar; }
    void addPanel(EditorPanel panel) { panels_.push_back(std::move(panel)); }

private:
    /// The note whose pin a press would take hold of.
    std::optional<std::size_t> noteUnder(const Pointer& pointer) const;
    void addOverlayToggles();
    void connectPlayer();
    void restoreStepSelection();
    // The change to a project or a catalog that Undo or Redo is next for. Null if it is for the design. One
    // that was made from here can be reached only through those that were made after it, wherever that was.
    const SharedEdit* sharedToUndo() const;
    const SharedEdit* sharedToRedo() const;

    Session& session_;
    std::unique_ptr<Scene> scene_;
    Player* player_ = new Player;
    QActionGroup toolGroup_{this};
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    std::shared_ptr<Tool> borrowed_;
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
    std::optional<Pointer> lastPointer_;
    QList<QAction*> overlayToggles_;
    QList<QAction*> commands_;
    OwnMenu ownMenu_;
    std::vector<QWidget*> controls_;
    std::vector<QWidget*> toolControls_;
    std::vector<EditorPanel> panels_;
    QWidget* trialBar_ = nullptr;
};

}  // namespace slipway
