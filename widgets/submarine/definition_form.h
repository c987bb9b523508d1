#pragma once

#include "core/submarine/model/submarine.h"
#include "widgets/grid/definition_fields.h"

/// The inspector's sections for materials and part types.
namespace slipway::submarine {

inline const Shelf<Submarine, Material> materialShelf{"material", "materials", &Submarine::materials,
                                                      &Submarine::renameMaterial};
inline const Shelf<Submarine, PartType> typeShelf{"part type", "types", &Submarine::types,
                                                  &Submarine::renameType};

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed);
Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed);

}  // namespace slipway::submarine
