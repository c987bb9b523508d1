#pragma once

#include "widgets/planet/paint/scene.h"

namespace slipway::planet {

// Where the ship can go.
Overlay routeOverlay(const PlanetScene& scene);
Overlay reachOverlay(const PlanetScene& scene);

// What the sentries notice.
Overlay sightOverlay(const PlanetScene& scene);
Overlay hearingOverlay(const PlanetScene& scene);
Overlay dangerOverlay(const PlanetScene& scene);

Overlay probeOverlay(const PlanetScene& scene);

// What things are called.
Overlay vertexNamesOverlay(const PlanetScene& scene);
Overlay edgeNamesOverlay(const PlanetScene& scene);
Overlay pointNamesOverlay(const PlanetScene& scene);

// How flights went.
Overlay lastFlightOverlay(const PlanetScene& scene);
Overlay autopilotOverlay(const PlanetScene& scene);
Overlay lossesOverlay(const PlanetScene& scene);

}  // namespace slipway::planet
