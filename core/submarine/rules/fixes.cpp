#include "core/submarine/rules/fixes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/edit/passages.h"
#include "core/submarine/edit/reinforce.h"

namespace slipway::submarine {
Fix attempt(std::string title, std::function<bool(Submarine&)> edit, std::string excuse) {
    return {std::move(title),
            [edit = std::move(edit), excuse = std::move(excuse)](const Document& document, const Job&) {
                bool hasSucceeded = false;
                Snapshot result = edited(dynamic_cast<const Submarine&>(document),
                                         [&](Submarine& boat) { hasSucceeded = edit(boat); });
                return FixResult{std::move(result), hasSucceeded ? "" : excuse};
            }};
}

Fix stowing() {
    return {"Stow the ballast", [](const Document& document, const Job& job) {
                Stowage done;
                Snapshot result = edited(dynamic_cast<const Submarine&>(document),
                                         [&](Submarine& boat) { done = stow(boat, job); });
                const std::string changes =
                    done.changes.empty() ? "Left the ballast as it is" : capitalized(done.changes);
                return FixResult{std::move(result),
                                 fmt::format("{}. {}", changes,
                                             done.shortfall.empty() ? fmt::format("It hovers {}° from level",
                                                                                  decimal(done.trim, 1))
                                                                    : done.shortfall)};
            }};
}

std::string remarkOn(const Reinforcement& answer, double depth) {
    std::string remark;
    if (answer.depth < depth) {
        remark = fmt::format("{} m is out of reach with this outline{}{}. ", decimal(depth),
                             answer.boat->allowedMaterials.empty() ? "" : " and these materials",
                             answer.boat->locked.empty() ? "" : ", outside the locked areas");
    }
    remark += fmt::format("Rated to {} m", decimal(std::floor(answer.depth), 0));
    if (answer.isForFlooding) remark += " whichever room floods";
    if (!answer.changes().empty())
        remark += fmt::format(" by {} more of structure, which costs {}: {}", tonnes(answer.outlay.mass),
                              decimal(answer.outlay.cost, 0), answer.changes());
    if (answer.isCutShort) remark += ". The search was cut short, so less may do";
    return answer.objection.empty() ? remark : remark + ". " + answer.objection;
}

Fix reinforcing(Aim aim) {
    constexpr std::array titles{"Reinforce", "Reinforce lightly", "Reinforce cheaply"};
    return {titles.at(static_cast<std::size_t>(aim)), [aim](const Document& document, const Job& job) {
                const auto& boat = dynamic_cast<const Submarine&>(document);
                const double depth = boat.requiredDepth().value_or(0);
                const std::vector<Reinforcement> answers = reinforce(boat, depth, job);
                const Reinforcement answer = std::ranges::min(answers, {}, [&](const Reinforcement& each) {
                    return std::pair(aim == Aim::Changes && !each.objection.empty(),
                                     std::ranges::count(each.aims, aim) == 0);
                });
                return FixResult{answer.boat, remarkOn(answer, depth)};
            }};
}

Fix addingPassages() {
    return {"Add doors and ladders", [](const Document& document, const Job& job) {
                Passages done;
                Snapshot result = edited(dynamic_cast<const Submarine&>(document),
                                         [&](Submarine& boat) { done = addPassages(boat, job); });
                const auto& boat = dynamic_cast<const Submarine&>(document);
                if (!boat.typeWithRole(doorRole) || !boat.typeWithRole(ladderRole))
                    return FixResult{result, fmt::format("It takes part types with the roles {} and {}",
                                                         quote(doorRole), quote(ladderRole))};
                return FixResult{
                    std::move(result),
                    fmt::format(
                        "Added {} and {}. {}", countOf(done.doors, "door"), countOf(done.ladders, "ladder"),
                        done.isEnough
                            ? "The crew can get to a hatch from everywhere"
                            : "Some crew still have no way out: there is no hatch, or parts are in the way")};
            }};
}

Fix movingToFreePlace(RecordRef part) {
    return attempt(
        "Move it to the nearest place that suits it",
        [part](Submarine& boat) { return !boat.find(part) || moveToFreePlace(boat, *boat.find(part)); },
        std::string(noPlaceForPart));
}

}  // namespace slipway::submarine
