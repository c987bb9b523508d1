#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/analysis/deck_plan.h"
#include "core/airship/kind.h"
#include "core/grid/grid_format.h"

namespace slipway {

Exit runPath(const PathCall& call) {
    using json::Draft;
    const auto ship = loadDesignAs<airship::Airship>(call.file, airship::kind());
    const airship::DeckPlan plan(*ship);
    const Tile goal{call.to.first, call.to.second};
    const std::optional<std::size_t> target = plan.ownerOf(goal);
    if (!target) printDiagnostic("There is no module on " + nameOf(goal) + ".");
    const TravelField field(plan, target ? plan.walkableTilesOf(*target) : std::vector<Tile>());

    if (call.from) {
        const Tile start{call.from->first, call.from->second};
        const std::optional<double> ms = field.msAt(start);
        printJson(Draft::object().set("ms", ms).set(
            "tiles", ms ? Draft::arrayOf(field.routeFrom(start), draftTile) : Draft()));
        return Exit::Done;
    }
    Draft rows = Draft::array().onLines();
    for (int y = 0; y < ship->size().height; ++y) {
        rows.push(Draft::arrayOf(TileRect{{0, y}, {ship->size().width, 1}},
                                 [&](Tile tile) { return field.msAt(tile); }));
    }
    printJson(Draft::object().set("field", std::move(rows)));
    return Exit::Done;
}

}  // namespace slipway
