#include "widgets/submarine/ui.h"

#include "core/submarine/kind.h"
#include "widgets/submarine/submarine_editor.h"

namespace slipway::submarine {

KindUi ui() {
    return {
        .kind = &kind(),
        .blurb = "Know how deep a hull goes and where it fails, then watch it dive.",
        .yAxis = YAxis::Down,
        .bounds =
            [](const Document& document) { return static_cast<const Submarine&>(document).extent().box(); },
        .paint =
            [](View& view, const Snapshot& document) {
                const Cutaway cutaway(std::static_pointer_cast<const Submarine>(document));
                paintSea(view, cutaway.boat()->requiredDepth.value_or(0));
                cutaway.paint(view);
            },
        .makeEditor = [](Session& session) -> std::unique_ptr<Editor> {
            return std::make_unique<SubmarineEditor>(session);
        },
    };
}

}  // namespace slipway::submarine
