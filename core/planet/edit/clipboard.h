#pragma once

#include "core/planet/model/selection.h"

/// Copying, cutting and pasting parts of a planet.
namespace slipway::planet {

/// A planet of the components that are selected whole, all that stands on them, the selected entities, and
/// the waivers of all these. An entity that comes without its ground has a position, and still names its
/// point.
Planet extract(const Level& level, const Selection& selection);

/// Removes just what `extract` holds. What names those things goes on naming them, so that a paste mends it.
void cutOut(Planet& planet, const Selection& selection);

/// Adds all that `clip` holds, under its own ids where they are free. Returns what was added.
/// With no offset, it takes up again the vertices that it shared and the points that it stood on. An entity
/// that has come without its ground stands on the wall that it lands on.
Selection paste(Planet& planet, const Planet& clip, Vec2 offset);
/// The whole of a piece, moved or turned.
Planet transformedPiece(const Planet& clip, const Affine& affine);

/// The same a little way off. One entity that stood on the ground stays on it.
Selection pasteBeside(Planet& planet, const Planet& clip);

}  // namespace slipway::planet
