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
#include "widgets/controls/playback_bar.h"
#include "widgets/editor/session.h"
#include "widgets/editor/tool.h"
#include "widgets/paint/legend.h"

namespace slipway {

/// Something that the analysis shows on the canvas. Its functions are called only once there is a study.
struct Overlay {
    QString name;
    QString help;
    bool isOn = false;
    QString exclusiveGroup;  ///< Of the overlays that share one, at most one is on: they would paint over
                             ///< each other.
    std::function<void(View&)> paint;
    std::function<Legend()> legend;
    std::function<QString(Vec2)> readOut;  ///< For the cursor at that point. May be unset, or return nothing.
    std::function<void(View&)> paintBehind;  ///< Within the design's picture, where its editor has a place.
    std::function<Box()> extent;             ///< Set if a picture must reach beyond the design for it.
    QAction* toggle = nullptr;               ///< Filled in by the editor.
};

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

/// What one kind brings to the window for one open document: a picture, tools, overlays, a palette and an
/// inspector. A subclass adds its parts in its constructor; the window takes over the widgets among them.
/// It is the canvas's event filter, so it can take keys ahead of the window's shortcuts.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Session& session);

    Session& session() const { return session_; }

    // The picture, in the order in which it is painted. Overlays come before the selection.
    virtual void paintBackdrop(View& view) = 0;
    virtual void paintGrid(View& view);
    virtual void paintDesign(View& view) = 0;
    virtual void paintSelection(View& /*view*/) {}

    /// The backdrop, the grid, the design and the overlays that are on: all that a picture of it shows.
    void paintScene(View& view, bool withGrid);

    /// Of the overlays that are on.
    std::vector<Legend> legends() const;

    /// True if the overlays of an edit are so near that one picture with them is sooner than two.
    virtual bool isOverlayImminent() const;
    static constexpr std::chrono::milliseconds overlayPatience{20};

    /// True while a simulation has the canvas, which then shows no tool and no alerts and takes no edits.
    bool isPlaying() const;
    void stopPlaying();

    /// A point, as the status bar names it.
    virtual QString nameOfPoint(Vec2 point) const;

    virtual Form form() = 0;

    virtual std::vector<PaletteEntry> palette() const = 0;
    virtual void choose(const QString& entryId) = 0;
    virtual QString chosenEntry() const = 0;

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
    const std::vector<Overlay>& overlays() const { return overlays_; }
    const QList<QAction*>& commands() const { return commands_; }
    QList<QAction*> buttonCommands() const;
    const std::vector<QWidget*>& controls() const { return controls_; }
    const std::vector<EditorPanel>& panels() const { return panels_; }
    QWidget* footer() const { return footer_; }

    /// Not called before a subclass has added one.
    Tool& tool() const {
        SLIPWAY_EXPECT(tool_);
        return *tool_;
    }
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
    Drag* drag() const { return drag_.get(); }

signals:
    void repaintNeeded();
    void pointerMoved();
    void hintChanged();

    /// The selection, or anything else outside the document that the form shows.
    void selectionChanged();

    /// Its entries, or which is chosen.
    void paletteChanged();

    /// A sentence to show over the canvas for a moment.
    void noticed(const QString& text);
    void frameRequested(const slipway::Box& box);

    /// While it plays: the point to keep in the middle, and how many units to show at first.
    void followRequested(slipway::Vec2 center, double span);
    void panelRequested(QWidget* panel);
    /// A field is done with the keys.
    void canvasFocusRequested();

protected:
    /// The first becomes the current tool. Triggering the action picks it up.
    QAction* addTool(const ActionInfo& info, std::unique_ptr<Tool> tool);

    /// They get the keys 1 to 9 and then 0, in order.
    QAction* addOverlay(Overlay overlay);

    /// For the Design menu. One with an icon gets a button under the tools too.
    /// It ends a drag first, but for one that no button holds if it `worksWhileCarrying`.
    QAction* addCommand(const ActionInfo& info, const std::function<void()>& run,
                        bool worksWhileCarrying = false);
    void addSeparator();
    /// Begins a drag that no button holds.
    void carry(std::unique_ptr<Drag> drag);

    /// For `paintDesign` to call: what the overlays that are on paint behind the design's details.
    void paintUnderlays(View& view) const;

    /// For the bar above the canvas, after the overlays' buttons.
    void addControl(QWidget* widget) { controls_.push_back(widget); }
    void addPanel(EditorPanel panel) { panels_.push_back(std::move(panel)); }

    /// For below the canvas. The editor shows and hides it.
    void setFooter(QWidget* widget) { footer_ = widget; }

    /// The editor is playing while `bar` is active, and any edit stops that. The bar is the footer, unless
    /// one that holds it is set.
    void addPlayback(PlaybackBar* bar);

private:
    Session& session_;
    QActionGroup toolGroup_{this};
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
    std::vector<Overlay> overlays_;
    QList<QAction*> commands_;
    std::vector<QWidget*> controls_;
    std::vector<EditorPanel> panels_;
    QWidget* footer_ = nullptr;
    PlaybackBar* playback_ = nullptr;
};

/// Lines at every unit of `area`, or at every fifth or tenth where they would crowd.
void paintGridLines(View& view, const Box& area, const QColor& color);

}  // namespace slipway
