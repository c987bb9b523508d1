#include "core/submarine/rules/fixes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/edit/reinforce.h"

namespace slipway::submarine {
namespace {

const std::string noRoomForBallast = "There is no room for enough of it";

std::string remarkOn(const Reinforcement& done, double requiredDepth) {
    std::string remark;
    if (done.ratedDepth < requiredDepth)
        remark = decimal(requiredDepth) + " m is out of reach with this outline. ";
    remark += fmt::format("Rated to {} m", decimal(std::floor(done.ratedDepth), 0));

    std::vector<std::string> steps;
    if (done.addedStruts > 0) steps.push_back("added " + countOf(done.addedStruts, "strut"));
    if (done.changedStruts > 0) steps.push_back("upgraded " + countOf(done.changedStruts, "strut"));
    if (done.changedTiles > 0) steps.push_back("upgraded " + countOf(done.changedTiles, "wall tile"));
    if (!steps.empty())
        remark += fmt::format(" for {} more: {}", tonnes(done.addedMass), fmt::join(steps, ", "));
    if (const Floating floating(*done.boat, Hull(*done.boat)); floating.sinks())
        remark += fmt::format(". It is now {} too heavy to float", tonnes(-floating.ballastToHover()));
    return remark;
}

}  // namespace

Fix attempt(std::string title, std::function<bool(Submarine&)> edit, std::string excuse) {
    return {std::move(title),
            [edit = std::move(edit), excuse = std::move(excuse)](const Document& document, const Job&) {
                bool hasSucceeded = false;
                Snapshot result = edited(dynamic_cast<const Submarine&>(document),
                                         [&](Submarine& boat) { hasSucceeded = edit(boat); });
                return FixResult{std::move(result), hasSucceeded ? "" : excuse};
            }};
}

Fix addingBallast() {
    return attempt("Add ballast", addBallast, noRoomForBallast);
}

Fix rebalancingBallast() {
    return attempt("Rebalance the solid ballast", rebalanceBallast, noRoomForBallast);
}

Fix reinforcing(double depth) {
    return {"Reinforce", [depth](const Document& document, const Job& job) {
                const auto boat = edited(dynamic_cast<const Submarine&>(document),
                                         [depth](Submarine& copy) { copy.requirements.set("depth", depth); });
                const Reinforcement done = reinforce(*boat, depth, job);
                return FixResult{done.boat, remarkOn(done, depth)};
            }};
}

Fix movingToFreePlace(RecordRef part) {
    return attempt(
        "Move it to the nearest place that suits it",
        [part](Submarine& boat) { return !boat.find(part) || moveToFreePlace(boat, *boat.find(part)); },
        std::string(noPlaceForPart));
}

}  // namespace slipway::submarine
