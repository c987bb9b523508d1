#pragma once

#include "core/geometry/affine.h"
#include "core/planet/selection.h"

/// Edits to a whole selection.
namespace slipway::planet {

/// Moves the selection's vertices and its entities in space; attached ones go with their edges. Whatever is
/// moved whole stays itself: a mirrored component is counterclockwise again, and doors and sentries turn too.
void transform(Planet& planet, const Selection& selection, const Affine& affine);

/// The same about the selection's middle. `linear` leaves the origin where it is.
void transformInPlace(Planet& planet, const Selection& selection, Affine linear);

/// Moves the selection. Points and entities whose ground stays put slide along it instead: to the right, for
/// someone who stands there, if `offset` leads right or up. Returns the selection as it is afterwards.
Selection nudge(Planet& planet, const Selection& selection, Vec2 offset);

/// Erasing an edge erases both its vertices.
void erase(Planet& planet, const Selection& selection);

/// A planet of the selected components, all that stands on them, and the selected entities.
Planet extract(const Level& level, const Selection& selection);

/// Adds all that `clip` holds, under ids that are free. Returns what was added.
Selection paste(Planet& planet, const Planet& clip, Vec2 offset);

}  // namespace slipway::planet
