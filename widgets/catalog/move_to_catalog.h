#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/document/catalog_section.h"
#include "widgets/controls/task.h"
#include "widgets/editor/session.h"

namespace slipway {

/// For one of the design's own definitions. Asks for the file, and about what the move would change in it.
/// One step then undefines the definition and links the file, which stays as it is if the step is undone.
Task<> moveToCatalogFile(Session& session, const CatalogSection& section, std::string name);

}  // namespace slipway
