#pragma once

#include "core/submarine/submarine.h"
#include "widgets/editor/form.h"
#include "widgets/editor/session.h"

/// The inspector's sections for materials and part types. A change to one that is built in, or from a catalog
/// file, gives the design its own copy.
namespace slipway::submarine {

/// Hears the name of a definition that was renamed or duplicated.
using OnNamed = std::function<void(const std::string&)>;

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed);
Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed);

// These add a copy under a name that is free, and return that name.
std::string addDefinitionLike(Session& session, const Material& material);
std::string addDefinitionLike(Session& session, const PartType& type);

}  // namespace slipway::submarine
