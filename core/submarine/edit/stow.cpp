#include "core/submarine/edit/stow.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/edit/stow_search.h"

namespace slipway::submarine {
namespace {

void restow(Submarine& boat, const StowGoal& goal, const Job& job) {
    const Hull hull(boat);
    bestPlan(Hold(boat, hull), *boat.typeWithRole(solidBallastRole), goal, job).applyTo(boat);
}

/// No worse in any way, and better in some.
bool isBetter(const Floating& is, const Floating& was, const StowGoal& goal) {
    const auto tiltOf = [](const Floating& floating) { return std::abs(floating.hoverTrim()); };
    if (!goal.hovers(is) || tiltOf(is) > tiltOf(was) + 1e-6 ||
        goal.floodingsLost(is) > goal.floodingsLost(was))
        return false;
    return tiltOf(was) > goal.trim || goal.hoverOf(is) < goal.hoverOf(was) ||
           goal.floodingsLost(is) < goal.floodingsLost(was);
}

std::string changesBetween(const Submarine& before, const Submarine& after) {
    std::map<std::pair<std::string, std::string>, std::size_t> counts;
    const auto count = [&](const char* verb, const PartType& type) {
        ++counts[{verb, type.job() == solidBallastRole ? "block" : "tank"}];
    };
    for (std::size_t part = 0; part < after.items.size(); ++part) {
        const std::optional<std::size_t> earlier = before.items.find(after.items.refAt(part));
        if (!earlier || before.items[*earlier].corner != after.items[part].corner)
            count(earlier ? "moved" : "added", *after.typeOf(part));
    }
    for (std::size_t part = 0; part < before.items.size(); ++part) {
        if (!after.items.find(before.items.refAt(part))) count("removed", *before.typeOf(part));
    }
    std::vector<std::string> steps;
    steps.reserve(counts.size());
    for (const auto& [what, number] : counts)
        steps.push_back(what.first + ' ' + countOf(number, what.second));
    return fmt::format("{}", fmt::join(steps, ", "));
}

std::string shortfallOf(const Floating& floating, const StowGoal& goal) {
    if (floating.sinks())
        return fmt::format("It is still {} too heavy, with no more ballast to remove",
                           tonnes(-floating.ballastToHover()));
    if (!floating.canDive())
        return fmt::format("It is still {} too light, with no room for more ballast",
                           tonnes(floating.ballastToHover() - floating.tanks.mass));
    if (floating.ballastToHover() < goal.leastReserve)
        return "It has less reserve buoyancy than it needs, and no more ballast to give up or no room for "
               "tanks";
    if (std::abs(floating.hoverTrim()) <= levelDegrees)
        return goal.floodingsLost(floating) == 0 ? ""
                                                 : "It would still capsize in a flooding. Divide the rooms "
                                                   "at its ends, or lower heavy parts";
    if (floating.attitude(floating.hoverFill())->stability() < 10 * leastStability)
        return "It is not level, as too little of its weight is low. Lower heavy parts, or lighten the top";
    return fmt::format(
        "It is not level, as the ballast finds no more room toward the {}. Move heavy parts there",
        floating.hoverTrim() > 0 ? "stern" : "bow");
}

}  // namespace

Stowage stow(Submarine& boat, const Job& job) {
    const Submarine before = boat;
    const Hull hull(before);
    const Floating was(before, hull);
    const PartType* iron = boat.typeWithRole(solidBallastRole);
    if (!iron || iron->mass <= 0) return {.shortfall = "No part serves as solid ballast"};
    if (hull.rooms().empty()) return {.shortfall = "No room is dry"};
    if (std::abs(was.ballastToHover()) > mostBlocksAdded * iron->mass)
        return {.shortfall =
                    fmt::format("It would take more than {} blocks, which is the limit", mostBlocksAdded)};

    StowGoal goal = stowGoalOf(before, hull);
    const double trimBefore = std::abs(was.hoverTrim());
    const bool mayStay = goal.hovers(was) && Hold(before, hull).liftedCount() == 0;
    if (mayStay && trimBefore <= goal.trim) {
        goal.trim = trimBefore + 1e-9;
        goal.stability = 0;
    }

    // Tanks must span the step from one block to the next, and make up for blocks that find no room.
    if (!mayStay)
        addTanks(boat, goal.leastReserve +
                           std::min(std::max(was.ballastToHover(), 0.0), iron->mass) / (1 - 2 * tankMargin));
    restow(boat, goal, job);
    if (const Floating light(boat, hull); !light.canDive()) {
        addTanks(boat, light.ballastToHover() / (1 - 2 * tankMargin));
        restow(boat, goal, job);
    }
    if (const Floating tight(boat, hull); !mayStay && goal.hoverOf(tight) == StowGoal::Hover::Barely) {
        // It lay level only with its tanks nearly empty or full, and one more lets it take a block more or
        // less.
        Submarine roomier = boat;
        addTanks(roomier, tight.tanks.mass + 1);
        restow(roomier, goal, job);
        if (const Floating floating(roomier, hull); goal.hoverOf(floating) == StowGoal::Hover::WithMargin &&
                                                    goal.missOf(floating) <= goal.missOf(tight))
            boat = roomier;
    }
    if (mayStay && !isBetter(Floating(boat, hull), was, goal)) boat = before;

    const Floating is(boat, hull);
    return {changesBetween(before, boat), shortfallOf(is, goal), std::abs(is.hoverTrim())};
}

bool isWellStowed(const Submarine& boat) {
    const Hull hull(boat);
    const Floating floating(boat, hull);
    const StowGoal goal = stowGoalOf(boat, hull);
    const double mostTrim = std::min(boat.limit(&RuleLimits::hoverTrim), boat.required("trim").value_or(180));
    return goal.hovers(floating) && goal.floodingsLost(floating) == 0 &&
           std::abs(floating.hoverTrim()) <= mostTrim;
}

}  // namespace slipway::submarine
