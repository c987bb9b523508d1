#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/airship/analysis/deck_plan.h"
#include "core/grid/grid_format.h"
#include "core/submarine/analysis/crew_plan.h"

namespace slipway {

namespace {

std::unique_ptr<Walkways> walkwaysOf(const Document& design, const std::string& file) {
    if (const auto* ship = dynamic_cast<const airship::Airship*>(&design))
        return std::make_unique<airship::DeckPlan>(*ship);
    if (const auto* boat = dynamic_cast<const submarine::Submarine*>(&design))
        return std::make_unique<submarine::CrewPlan>(*boat, submarine::RoomMap(boat->walls));
    throw std::runtime_error(file + " is " + withArticle(design.kind().id) +
                             ", and this command takes an airship or a submarine.");
}

/// Those of the item there, or else the tile itself.
std::vector<Tile> destinationAt(const Walkways& ways, Tile goal) {
    if (const std::optional<std::size_t> item = ways.itemAt(goal)) return ways.walkableTilesOf(*item);
    if (ways.isWalkable(goal)) return {goal};
    printDiagnostic("There is no module, part or floor on " + nameOf(goal) + ".");
    return {};
}

}  // namespace

Exit runPath(const PathCall& call) {
    using json::Draft;
    const Snapshot design = loadDesignForFigures(call.file, call.project);
    const std::unique_ptr<Walkways> ways = walkwaysOf(*design, call.file);
    const TravelField field(*ways, destinationAt(*ways, {call.to.first, call.to.second}));

    if (call.from) {
        const Tile start{call.from->first, call.from->second};
        const std::optional<double> ms = field.msAt(start);
        printJson(Draft::object().set("ms", ms).set(
            "tiles", ms ? Draft::arrayOf(field.routeFrom(start), draftTile) : Draft()));
        return Exit::Done;
    }
    Draft rows = Draft::array().onLines();
    for (int y = 0; y < field.tiles().size.height; ++y) {
        rows.push(Draft::arrayOf(TileRect{{0, y}, {field.tiles().size.width, 1}},
                                 [&](Tile tile) { return field.msAt(tile); }));
    }
    printJson(Draft::object().set("field", std::move(rows)));
    return Exit::Done;
}

}  // namespace slipway
