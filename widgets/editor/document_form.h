#pragma once

#include "widgets/editor/form.h"
#include "widgets/editor/session.h"

/// The inspector's sections for what several kinds of document hold.
namespace slipway {

Section catalogSection(Session& session);

/// A section for each waiver.
Form waiverSections(Session& session);

/// Names the catalog file at `path` in `document`, unless it is named already, and reads all anew.
void linkCatalog(Document& document, const QString& path);

/// Asks for a catalog file and writes `textWith` its root into it. The root is null for a new file. One step
/// then calls `undefine` and links the file, which stays as it is if the step is undone. Throws InvalidInput.
void moveToCatalogFile(Session& session, const std::function<std::string(const json::Node&)>& textWith,
                       const std::function<void(Document&)>& undefine);

}  // namespace slipway
