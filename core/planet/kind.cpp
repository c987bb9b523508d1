#include "core/planet/kind.h"

#include "core/planet/format.h"
#include "core/planet/rules.h"

namespace slipway::planet {
namespace {

void analyze(const Snapshot& document, Analysis& analysis) {
    const auto study = std::make_shared<const PlanetStudy>(static_cast<const Planet&>(*document));
    analysis.publish(study);
    analysis.finish(study, checkRules(*study, analysis.job()));
}

}  // namespace

const Kind& kind() {
    static constexpr Kind planet{
        .id = "planet",
        .fileEnding = ".json",
        .recognizes = isPlanet,
        .read = readPlanet,
        .analyze = analyze,
        .rules = allRules,
    };
    return planet;
}

const Kind& Planet::kind() const {
    return planet::kind();
}

}  // namespace slipway::planet
