#include "core/airship/kind.h"

#include "core/airship/exchange/bake.h"
#include "core/airship/exchange/inventory.h"
#include "core/airship/exchange/map_exchange.h"
#include "core/airship/exchange/merging.h"
#include "core/airship/model/format.h"
#include "core/airship/rules/rules.h"
#include "core/document/load.h"
#include "core/grid/grid_handling.h"

namespace slipway::airship {
namespace {

void analyze(const Snapshot& document, Analysis& analysis) {
    const auto study = std::make_shared<const AirshipStudy>(std::static_pointer_cast<const Airship>(document),
                                                            analysis.job());
    analysis.publish(study);
    analysis.finish(study, checkRules(*study, analysis.job()));
}

}  // namespace

const Kind& kind() {
    static constexpr Kind airship{
        .id = "airship",
        .fileEnding = ".airship.json",
        .itemHolder = DeclaredProperty::Holder::Module,
        .itemsKey = "modules",
        .recognizes = [](const json::Node& root) { return hasFormat(root, formatName); },
        .read = readAirship,
        .require = requireAirship,
        .sections = [] { return std::vector<const CatalogSection*>{&moduleTypes()}; },
        .layouts = layouts,
        .analyze = analyze,
        .rules = allRules,
        .figures = figureTable,
        .inventory = inventoryOf,
        .bake = bake,
        .exchange = exchange,
        .handling = gridHandling,
        .merging = merging,
    };
    return airship;
}

const Kind& Airship::kind() const {
    return airship::kind();
}

}  // namespace slipway::airship
