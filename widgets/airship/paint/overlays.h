#pragma once

#include "core/airship/analysis/study.h"
#include "core/base/expect.h"
#include "widgets/airship/paint/scene.h"

namespace slipway::airship {

Overlay gunOverlay(const AirshipScene& scene);
Overlay supplyOverlay(const AirshipScene& scene);
Overlay fireOverlay(const AirshipScene& scene);
Overlay trafficOverlay(const AirshipScene& scene);
Overlay criticalOverlay(const AirshipScene& scene);
Overlay balanceOverlay(const AirshipScene& scene);
Overlay hitOverlay(const AirshipScene& scene);

}  // namespace slipway::airship
