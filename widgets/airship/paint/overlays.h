#pragma once

#include "core/airship/analysis/study.h"
#include "core/base/expect.h"
#include "widgets/editor/editor.h"

namespace slipway::airship {

/// The overlays that tint the ship's tiles are in this exclusive group.
inline const QString tileTint = "tile tint";
inline constexpr double tintAlpha = 0.85;

/// The session must have one.
inline const AirshipStudy& studyOf(const Session& session) {
    SLIPWAY_EXPECT(session.report().study);
    return static_cast<const AirshipStudy&>(*session.report().study);
}

Overlay supplyOverlay(const Session& session);
Overlay fireOverlay(const Session& session);
Overlay trafficOverlay(const Session& session);
Overlay criticalOverlay(const Session& session);
Overlay balanceOverlay(const Session& session);

/// The color of a time on a scale that ends at `longestMs`, or of a tile that has no route.
QRgb timeTint(std::optional<double> ms, double longestMs);
Legend timeLegend(QString title, double longestMs, const QString& withoutRoute);

/// An arrow on each walkable tile that points down the field, and a cross where there is no route.
void paintFlow(View& view, const DeckPlan& plan, const TravelField& field);

}  // namespace slipway::airship
