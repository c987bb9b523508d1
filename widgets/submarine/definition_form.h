#pragma once

#include "core/submarine/model/submarine.h"
#include "widgets/grid/definition_fields.h"

/// The inspector's sections for materials and part types.
namespace slipway::submarine {

inline const DefinitionList<Submarine, Material> materialList{"material", "materials", &Submarine::materials,
                                                              &Submarine::renameMaterial};
inline const DefinitionList<Submarine, PartType> typeList{"part type", "types", &Submarine::types,
                                                          &Submarine::renameType};

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed);
Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed);

}  // namespace slipway::submarine
