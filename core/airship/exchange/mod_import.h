#pragma once

#include "core/exchange/exchange.h"

namespace slipway::airship {

/// The module definitions of Airships: Conquer the Skies, from one file or from a mod's folder, as a catalog.
/// A file or a module that cannot be read becomes a note. Throws Refusal if none can.
ImportedCatalog importMod(const std::filesystem::path& source);

}  // namespace slipway::airship
