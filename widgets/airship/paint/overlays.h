#pragma once

#include "core/airship/analysis/study.h"
#include "core/base/expect.h"
#include "widgets/airship/paint/scene.h"

namespace slipway::airship {

/// The overlays that tint the ship's tiles are in this exclusive group.
inline const QString tileTint = "tile tint";
inline constexpr double tintAlpha = 0.85;

/// The crew's travel time to one module, and the route to it from one tile. That module is the pinned one, or
/// else the one that is selected alone, or else the last under the mouse.
Overlay travelOverlay(const AirshipScene& scene);
Overlay gunOverlay(const AirshipScene& scene);
Overlay supplyOverlay(const AirshipScene& scene);
Overlay fireOverlay(const AirshipScene& scene);
Overlay trafficOverlay(const AirshipScene& scene);
Overlay criticalOverlay(const AirshipScene& scene);
Overlay balanceOverlay(const AirshipScene& scene);

/// The color of a time on a scale that ends at `longestMs`, or of a tile that has no route.
QRgb timeTint(std::optional<double> ms, double longestMs);
Legend timeLegend(QString title, double longestMs, const QString& withoutRoute);

/// An arrow on each walkable tile that points down the field, and a cross where there is no route.
void paintFlow(View& view, const DeckPlan& plan, const TravelField& field);

/// The module at that point, if crew can enter it.
std::optional<RecordRef> walkableModuleAt(const AirshipStudy& study, Vec2 point);

}  // namespace slipway::airship
