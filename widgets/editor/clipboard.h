#pragma once

#include <any>
#include <optional>

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// One editor's cut, copy and paste. What is on the clipboard is the text of a small design.
class Clipboard {
public:
    explicit Clipboard(Editor& editor) : editor_(editor) {}

    void copy();
    void cut();
    /// What was cut here goes back to its origin, unless the mouse has moved since.
    Task<> paste(PasteAt place);

private:
    struct Cut {
        QString text;
        Snapshot before;
        std::any selection;
        Snapshot after;
        std::optional<Vec2> pointer;
    };

    bool hasMouseMoved() const;

    Editor& editor_;
    std::optional<Cut> lastCut_;
};

/// `piece`, ready to go into `destination`. Where their definitions clash, the designer says which count.
/// Null if they cancel.
Task<Snapshot> askAboutClashes(Snapshot piece, Snapshot destination);

}  // namespace slipway
