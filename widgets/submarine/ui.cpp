#include "widgets/submarine/ui.h"

#include "core/submarine/kind.h"

namespace slipway::submarine {

KindUi ui() {
    return {.kind = &kind(),
            .bounds = [](const Document&) { return Box(); },
            .paint = [](View&, const Snapshot&) {}};
}

}  // namespace slipway::submarine
