#pragma once

#include <QKeyEvent>
#include <QString>
#include <algorithm>
#include <memory>
#include <vector>

#include "widgets/paint/pointer.h"
#include "widgets/paint/view.h"

namespace slipway {

/// One gesture, from a press to its release. It previews as it goes, and commits once at its end.
class Drag {
public:
    virtual ~Drag() = default;

    /// Called for the press, for each move, and when a modifier changes.
    virtual void update(const Pointer& pointer) = 0;
    virtual void end() {}

    /// Puts back whatever it changed outside the document. The editor drops the preview, and with it
    /// what was selected there.
    virtual void cancel() {}

    virtual void paint(View& /*view*/) const {}
};

class Tool {
public:
    virtual ~Tool() = default;

    /// What the mouse and the modifiers will do, for the status bar.
    virtual QString hint() const = 0;

    /// Null if the press is all there is to it.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;

    /// Returns false to have the second click count as a press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }

    /// Returns whether it took the key. Escape comes here before it clears the selection.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }

    /// The tool is put down, or the document was replaced under it, so what it remembers of that may be
    /// wrong.
    virtual void reset() {}

    // For work that takes several clicks, and is no step of the history yet.
    /// Makes a step of it if it can, and keeps it otherwise.
    virtual void finish() {}
    /// What Undo would take back of it, or Redo bring back. Empty if nothing.
    virtual QString undoName() const { return {}; }
    virtual QString redoName() const { return {}; }
    virtual void undo() {}
    virtual void redo() {}

    /// Called while there is no drag. The editor knows where the pointer is.
    virtual void paint(View& /*view*/) const {}

    /// It paints over the design, so that what the overlays would say at the pointer is not of what is seen.
    virtual bool coversDesign() const { return false; }

    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
};

/// For an Alt-click on a `stack` of things, the top one first: the one behind that which is selected. With
/// none of them selected, it passes over the top one if a plain click would give just that.
template <class Selection>
const Selection& nextBehind(const std::vector<Selection>& stack, const Selection& selected, bool skipsTop) {
    const auto at = static_cast<std::size_t>(std::ranges::find(stack, selected) - stack.begin());
    return stack[(at < stack.size() ? at + 1 : skipsTop ? 1 : 0) % stack.size()];
}

}  // namespace slipway
