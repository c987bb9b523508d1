#include "widgets/planet/ui.h"

#include "core/planet/kind.h"

namespace slipway::planet {

KindUi ui() {
    return {.kind = &kind(),
            .bounds = [](const Document&) { return Box(); },
            .paint = [](View&, const Snapshot&) {}};
}

}  // namespace slipway::planet
