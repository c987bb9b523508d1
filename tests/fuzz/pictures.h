#pragma once

#include "core/exchange/exchange.h"
#include "tests/designs/kinds.h"
#include "tests/fuzz/target.h"

namespace slipway::fuzz {

/// As the kind that `choice` picks. A planet that takes the same picture again stays as it is.
inline void importPicture(const Map& picture, std::size_t choice) {
    const Kind& kind = *test::everyKind()[choice % test::everyKind().size()];
    const bool takesTiles = kind.exchange().tileTargets != nullptr;
    const Snapshot design = importMap(picture, kind, {.keepsOnlyRim = takesTiles}).document;
    if (!takesTiles)
        require(importMap(picture, kind, {.into = design}).document->saysTheSameAs(*design),
                "the same picture changes nothing");
}

}  // namespace slipway::fuzz
