#pragma once

#include <future>
#include <memory>
#include <vector>

#include "core/airship/analysis/connections.h"
#include "core/airship/analysis/gunnery.h"
#include "core/airship/analysis/logistics.h"
#include "core/airship/analysis/muster.h"
#include "core/airship/analysis/totals.h"
#include "core/check/analysis.h"

namespace slipway::airship {

/// On a smaller ship, starting a thread takes as long as it saves.
inline constexpr std::size_t leastModulesForTwoCores = 2000;

Figures figureTable();
/// How the commands name a module.
json::Draft draftCorner(const PlacedModule& module);

/// All that is worked out about one ship. Fields to single modules are made from `plan` when asked for.
class AirshipStudy final : public Study {
public:
    explicit AirshipStudy(std::shared_ptr<const Airship> design, const Job& job = {});

    Figures figures() const override { return figureTable(); }
    void addDetails(json::Draft& summary, const SummaryOptions& options) const override;
    std::optional<json::Draft> probe(Vec2 point) const override;

    std::shared_ptr<const Airship> ship;
    DeckPlan plan;

private:
    std::future<Muster> mustering_;  ///< On a large ship it runs beside the rest, and takes about as long.

public:
    std::vector<std::size_t> critical;  ///< First, since finding them takes most memory.
    Totals totals;
    Connections connections;
    Logistics logistics;
    Armament armament;

    Muster muster;
};

}  // namespace slipway::airship
