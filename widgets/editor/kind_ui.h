#pragma once

#include <span>

#include "core/document/kind.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// What the window needs from one kind of design.
struct KindUi {
    const Kind* kind;
    QString blurb;  ///< A line for the start page.
    YAxis yAxis;

    /// What a picture of the design should show.
    Box (*bounds)(const Document& document);

    /// The design on its backdrop, with no overlays.
    void (*paint)(View& view, const Snapshot& document);

    std::unique_ptr<Editor> (*makeEditor)(Session& session);
};

using KindUis = std::span<const KindUi>;

inline std::vector<const Kind*> kindsOf(KindUis uis) {
    std::vector<const Kind*> kinds;
    for (const KindUi& ui : uis) kinds.push_back(ui.kind);
    return kinds;
}

}  // namespace slipway
