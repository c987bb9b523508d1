#pragma once

#include "widgets/submarine/paint/scene.h"

namespace slipway::submarine {

Overlay stressOverlay(const SubmarineScene& scene);
Overlay pressureOverlay(const SubmarineScene& scene);
Overlay bentShapeOverlay(const SubmarineScene& scene);
Overlay floatingOverlay(const SubmarineScene& scene);
Overlay roomsOverlay(const SubmarineScene& scene);

/// The shared travel overlay, with the time from each pump and each hatch.
Overlay crewOverlay(const SubmarineScene& scene);

/// An arrow for the sea's force on each node.
void paintPressure(View& view, const Hull& hull, std::span<const Vec2> places, double depth,
                   const Flooding& flooding);

/// A stripe in each wall and strut. `usage` is for each member, at a depth of 1 m.
void paintUsage(View& view, const Hull& hull, std::span<const Vec2> places, std::span<const double> usage,
                double depth);
Legend usageLegend(double depth);

/// "Titanium". A name with a digit in it is a grade, and in capitals: "HY80".
QString nameOfMaterial(const Material& material);

/// "120 m", in whole meters. A dash for none.
QString meters(std::optional<double> depth);

/// Rounded down, as everywhere.
QString ratedMeters(std::optional<double> depth);

}  // namespace slipway::submarine
