#pragma once

#include "core/airship/model/airship.h"
#include "widgets/editor/definition_fields.h"

namespace slipway::airship {

/// Every value of a module type.
Form typeForm(Session& session, const ModuleType& type, const OnNamed& onNamed);

}  // namespace slipway::airship
