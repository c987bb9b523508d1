#pragma once

#include "core/airship/model/airship.h"
#include "widgets/grid/definition_fields.h"

namespace slipway::airship {

inline const DefinitionList<Airship, ModuleType> typeList{"module type", "types", &Airship::types,
                                                          &Airship::renameType};

/// Every value of a module type.
Form typeForm(Session& session, const ModuleType& type, const OnNamed& onNamed);

}  // namespace slipway::airship
