#pragma once

#include "core/geometry/affine.h"
#include "core/planet/model/selection.h"

/// Edits to a whole selection.
namespace slipway::planet {

/// As a short decimal. A coordinate that the transform leaves alone keeps all its digits.
Vec2 transformed(Vec2 point, const Affine& affine);

/// Moves the selection's vertices and its entities in space; attached ones go with their edges. Whatever is
/// moved whole stays itself: a mirrored component is counterclockwise again, and doors and sentries turn too.
/// A cave is filled, and cut again with all that stood on its walls. Returns the selection as it is
/// afterwards.
Selection transform(Planet& planet, const Selection& selection, const Affine& affine);

/// The same about the selection's middle. `linear` leaves the origin where it is.
Selection transformInPlace(Planet& planet, const Selection& selection, Affine linear);

/// Moves the selection. Points and entities whose ground stays put slide along it instead: to the right, for
/// someone who stands there, if `offset` leads right or up. Returns the selection as it is afterwards.
Selection nudge(Planet& planet, const Selection& selection, Vec2 offset);

/// Erasing an edge erases both its vertices, and erasing a cave fills it.
void erase(Planet& planet, const Selection& selection);

}  // namespace slipway::planet
