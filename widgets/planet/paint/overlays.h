#pragma once

#include "widgets/planet/planet_editor.h"

namespace slipway::planet {

// Where the ship can go.
Overlay routeOverlay(const PlanetEditor& editor);
Overlay reachOverlay(const PlanetEditor& editor);

// What the sentries notice.
Overlay sightOverlay(const PlanetEditor& editor);
Overlay hearingOverlay(const PlanetEditor& editor);
Overlay dangerOverlay(const PlanetEditor& editor);

/// A ship that the tool puts somewhere, and the overlay that shows who notices it there.
struct Probe {
    Overlay overlay;
    std::unique_ptr<Tool> tool;
};
Probe makeProbe(const PlanetEditor& editor);

// What things are called.
Overlay vertexNamesOverlay(const PlanetEditor& editor);
Overlay edgeNamesOverlay(const PlanetEditor& editor);
Overlay pointNamesOverlay(const PlanetEditor& editor);

}  // namespace slipway::planet
