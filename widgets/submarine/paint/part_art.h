#pragma once

#include "core/geometry/affine.h"
#include "core/submarine/model/submarine.h"
#include "widgets/paint/view.h"

namespace slipway::submarine {

/// What a type's `art` may be.
const std::vector<std::string>& artNames(const Project& project);

void paintPart(View& view, const Submarine& boat, const PlacedItem& part);

/// Turned or squashed, as the walls round it have carried it.
void paintPart(View& view, const Submarine& boat, const PlacedItem& part, const Affine& carried);

}  // namespace slipway::submarine
