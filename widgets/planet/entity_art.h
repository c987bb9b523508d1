#pragma once

#include "core/planet/level.h"
#include "widgets/paint/view.h"

namespace slipway::planet {

QColor colorOf(const EntityClass& entityClass);

/// Its class's drawing, and its orb. One that stands nowhere is not drawn.
void paintEntity(View& view, const Actor& actor);

/// A frame around that.
void paintEntityFrame(View& view, const Actor& actor, const QColor& color);

/// An entity of a resolved class as it would be at `pose`, on the ground or in space.
Actor standIn(const EntityClass& entityClass, const Pose& pose, bool isOnGround);

}  // namespace slipway::planet
