#pragma once

#include "core/submarine/model/submarine.h"
#include "widgets/editor/definition_fields.h"

/// The inspector's sections for materials and part types.
namespace slipway::submarine {

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed);
Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed);

}  // namespace slipway::submarine
