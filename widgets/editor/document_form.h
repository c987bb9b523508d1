#pragma once

#include "widgets/editor/form.h"
#include "widgets/editor/session.h"

/// The inspector's sections for what several kinds of document hold.
namespace slipway {

Section catalogSection(Session& session);

/// A section for each waiver.
Form waiverSections(Session& session);

/// Asks for a catalog file and writes `textWith` its root into it, which puts the definition `name` under
/// `key`. The root is null for a new file. One step then calls `undefine` and links the file, which stays as
/// it is if the step is undone. Throws InvalidInput.
void moveToCatalogFile(Session& session, std::string_view key, const std::string& name,
                       const std::function<std::string(const json::Node&)>& textWith,
                       const std::function<void(Document&)>& undefine);

}  // namespace slipway
