#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/airship/analysis/study.h"
#include "core/check/trial.h"

namespace slipway::airship {

/// Some hands who take one route together, at the pace of the tiles that they cross.
struct Party {
    struct Waypoint {
        Tile tile;
        double ms = 0;  ///< From the alarm.
    };

    Vec2 positionAt(double ms) const;
    double arrivalMs() const { return route.back().ms; }

    std::vector<Waypoint> route;  ///< Never empty.
    int hands = 1;
    std::optional<double> waterMs;  ///< When they pick up water.
};

struct Drill final : Trial {
    int lastFrame() const override;
    double frameRate() const override { return 50; }
    std::string captionOf(int frame) const override;

    double durationMs() const;
    /// From the alarm.
    double msAt(int frame) const { return std::min(1000 * frame / frameRate(), durationMs()); }

    std::vector<Party> parties;
    std::optional<Tile> fire;
    std::vector<std::size_t> unmanned;  ///< Stations that get fewer hands than they need.
    std::string result;                 ///< A sentence.
};

/// The crew run as the Muster has them.
Drill callBattleStations(const AirshipStudy& study, const Job& job = {});

/// The hands nearest to the fire point that is nearest to `tile` fetch water there and carry it to the fire.
Drill startFire(const AirshipStudy& study, Tile tile);

}  // namespace slipway::airship
