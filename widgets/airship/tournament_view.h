#pragma once

#include "widgets/editor/project_store.h"
#include "widgets/fleet/fleet_view.h"

namespace slipway::airship {

/// Has the airships of a fleet fight each other, and shows their wins against their cost.
FleetView* makeTournamentView(ProjectStore& store);

}  // namespace slipway::airship
