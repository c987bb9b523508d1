#pragma once

#include "core/geometry/affine.h"
#include "core/planet/model/level.h"
#include "widgets/paint/view.h"

namespace slipway::planet {

QColor colorOf(const EntityClass& entityClass);

/// A wide line is slow to paint, so a crowd is better stamped from small pictures, which are a little less
/// exact.
enum class Finish { Drawn, Stamped };

/// Its class's drawing, and its orb. One that stands nowhere is not drawn.
void paintEntity(View& view, const Actor& actor, Finish finish = Finish::Drawn);
/// Those that are in view. A crowd becomes specks.
void paintEntities(View& view, std::span<const Actor> actors);

/// Its class's picture or drawing alone, with `frame` leading from the drawing's coordinates to the planet's.
void paintClass(View& view, const EntityClass& entityClass, const Affine& frame,
                Finish finish = Finish::Drawn);
void paintOrb(View& view, Vec2 center, const QColor& color);

/// A frame around an entity.
void paintEntityFrame(View& view, const Actor& actor, const QColor& color);

/// An entity of a resolved class as it would be at `pose`, on the ground or in space.
Actor standIn(const EntityClass& entityClass, const Pose& pose, bool isOnGround);

}  // namespace slipway::planet
