#include "core/planet/kind.h"

#include "core/planet/exchange/inventory.h"
#include "core/planet/exchange/map_exchange.h"
#include "core/planet/model/format.h"
#include "core/planet/rules/rules.h"

namespace slipway::planet {
namespace {

void analyze(const Snapshot& document, Analysis& analysis) {
    const auto& planet = static_cast<const Planet&>(*document);
    const auto senses = std::make_shared<const PlanetStudy>(planet, analysis.job());
    if (planet.vertices.size() > mostVerticesForLiveReach) analysis.publish(senses);
    const auto study = std::make_shared<const PlanetStudy>(senses->withReach(analysis.job()));
    analysis.publish(study);
    analysis.finish(study, checkRules(*study, analysis.job()));
}

}  // namespace

const Kind& kind() {
    static constexpr Kind planet{
        .id = "planet",
        .fileEnding = ".json",
        .recognizes = isPlanet,
        .isSureOf = isSurelyPlanet,
        .read = readPlanet,
        .sections = [] { return std::vector<const CatalogSection*>{&classSection()}; },
        .layouts = layouts,
        .analyze = analyze,
        .rules = allRules,
        .figures = figureTable,
        .inventory = inventoryOf,
        .exchange = exchange,
    };
    return planet;
}

const Kind& Planet::kind() const {
    return planet::kind();
}

}  // namespace slipway::planet
