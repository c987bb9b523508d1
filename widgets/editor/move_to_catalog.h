#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/document/catalog_section.h"
#include "widgets/controls/task.h"
#include "widgets/editor/session.h"

namespace slipway {

/// One of a design's own definitions, on its way into a catalog file.
struct CatalogMove {
    const CatalogSection& section;
    std::string name;
    json::Node origin;  ///< What the definition was made from.
    /// The catalog's text with the definition in it, from its root, which is null for a new file.
    std::function<std::string(const json::Node&)> textWith;
};

/// Asks for the file, and about what the move would change in it. One step then undefines the definition and
/// links the file, which stays as it is if the step is undone.
Task<> moveToCatalogFile(Session& session, CatalogMove move);

}  // namespace slipway
