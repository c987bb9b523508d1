#include "core/submarine/kind.h"

#include "core/document/load.h"
#include "core/submarine/exchange/inventory.h"
#include "core/submarine/exchange/map_exchange.h"
#include "core/submarine/model/format.h"
#include "core/submarine/rules/rules.h"

namespace slipway::submarine {
namespace {

/// Past this many wall tiles the stresses take more than a frame or two, and the rooms do not wait for them.
constexpr std::size_t mostPromptTiles = 3000;

void analyze(const Snapshot& document, Analysis& analysis) {
    const auto outline =
        std::make_shared<const SubmarineStudy>(std::static_pointer_cast<const Submarine>(document));
    const bool isLarge = outline->hull->nodes.size() > mostPromptTiles;
    if (isLarge || outline->hull->rooms().empty()) analysis.publish(outline);

    std::optional<Alerts> alerts;
    const auto study = outline->completed(analysis.job(), [&](const auto& stressed) {
        analysis.publish(stressed);

        // On a small hull the rest is so near that alerts in two goes would only flicker.
        if (isLarge) analysis.publish(stressed, alerts.emplace(checkLayout(*stressed, analysis.job())));
    });
    if (!alerts) alerts = checkLayout(*study, analysis.job());
    for (Alert& alert : checkStrength(*study, analysis.job())) alerts->push_back(std::move(alert));
    analysis.finish(study, std::move(*alerts));
}

}  // namespace

const Kind& kind() {
    static constexpr Kind submarine{
        .id = "submarine",
        .fileEnding = ".submarine.json",
        .recognizes = [](const json::Node& root) { return hasFormat(root, formatName); },
        .read = readSubmarine,
        .sections =
            [] {
                return std::vector<const CatalogSection*>{&materialSection(), &partTypes()};
            },
        .layouts = layouts,
        .analyze = analyze,
        .rules = allRules,
        .figures = figureTable,
        .inventory = inventoryOf,
        .exchange = exchange,
    };
    return submarine;
}

const Kind& Submarine::kind() const {
    return submarine::kind();
}

}  // namespace slipway::submarine
