#include <fmt/format.h>

#include "core/base/text.h"
#include "core/submarine/edit/part_placing.h"
#include "core/submarine/rules/facts.h"

namespace slipway::submarine {
namespace {

/// About how the boat lies when it hovers. Its fix is the ballast's.
Alert aboutAttitude(const Facts& facts, const Attitude& attitude, double limit) {
    const bool isBowHeavy = attitude.trim() > 0;
    Alert alert{
        .message =
            attitude.stability() < -0.005
                ? fmt::format("The boat capsizes: its center of mass is {} m above its center of buoyancy. "
                              "Move weight down.",
                              decimal(-attitude.stability()))
                : fmt::format("The boat tips {}° by the {} when it hovers, and the limit is {}°. Move weight "
                              "{} and down.",
                              decimalBeside(std::abs(attitude.trim()), limit, 1),
                              isBowHeavy ? "bow" : "stern", decimal(limit),
                              isBowHeavy ? "toward the stern" : "toward the bow"),
        .path = {"parts"},
        .evidence = {Mark::point(attitude.centerOfMass, "mass"),
                     Mark::point(attitude.centerOfBuoyancy, "buoyancy")},
        .followsFrom = {"submarine.sinks", "submarine.cannot-dive"}};
    if (!solidBallastOf(facts.boat).empty()) {
        alert.fixes = {rebalancingBallast()};
    } else if (!facts.study.floating.canDive()) {
        alert.fixes = {addingBallast()};
    }
    return alert;
}

/// Raises an alert for a trim past `least`, and up to `most`.
void checkTrimBetween(const Facts& facts, double least, double most, Findings& alerts) {
    const Floating& floating = facts.study.floating;
    const std::optional<Attitude> attitude = floating.attitude(floating.hoverFill());
    if (facts.hull.rooms().empty() || !attitude) return;
    if (const double trim = std::abs(attitude->trim()); trim > least && trim <= most)
        alerts.push_back(aboutAttitude(facts, *attitude, least));
}

}  // namespace

extern const Rule sinksRule{.id = "submarine.sinks",
                            .severity = Severity::Error,
                            .summary = "With empty tanks the boat is heavier than the water it displaces.",
                            .remedy = "Rebalance the ballast.",
                            .follows = notTheBoatMeant()};

void checkSinks(const Facts& facts, Findings& alerts) {
    const Floating& floating = facts.study.floating;
    if (facts.hull.rooms().empty() || !floating.sinks()) return;
    Alert alert = facts.aboutBoat(
        fmt::format(
            "The boat sinks: with empty tanks it weighs {} and displaces {}. Remove {}, or enlarge the hull.",
            tonnes(floating.empty.mass), tonnes(floating.displaced.mass), tonnes(-floating.ballastToHover())),
        {"parts"});
    double removable = 0;
    for (const std::size_t part : solidBallastOf(facts.boat))
        removable += facts.boat.types.find(facts.boat.items[part].type)->mass;
    if (removable >= -floating.ballastToHover()) alert.fixes = {rebalancingBallast()};
    alerts.push_back(std::move(alert));
}

extern const Rule cannotDiveRule{
    .id = "submarine.cannot-dive",
    .severity = Severity::Warning,
    .summary = "With full tanks the boat is lighter than the water it displaces.",
    .remedy = "Add ballast.",
    .follows = notTheBoatMeant()};

void checkCannotDive(const Facts& facts, Findings& alerts) {
    const Floating& floating = facts.study.floating;
    if (facts.hull.rooms().empty() || floating.canDive()) return;
    Alert alert = facts.aboutBoat(
        fmt::format("The boat cannot dive: with full tanks it is {} too light. Add solid ballast or tanks.",
                    tonnes(floating.ballastToHover() - floating.tanks.mass)),
        {"parts"});
    alert.fixes = {addingBallast()};
    alerts.push_back(std::move(alert));
}

extern const Rule capsizesRule{
    .id = "submarine.capsizes",
    .severity = Severity::Warning,
    .summary = "Under water the boat turns over, or tilts past its limit, usually 30°.",
    .remedy = "Add ballast, or rebalance it.",
    .follows = notTheBoatMeant()};

void checkCapsizes(const Facts& facts, Findings& alerts) {
    checkTrimBetween(facts, facts.boat.limit(&RuleLimits::capsizeTrim), 180, alerts);
}

extern const Rule trimRule{.id = "submarine.trim",
                           .severity = Severity::Warning,
                           .summary = "The boat hovers further from level than its limit, usually 5°.",
                           .remedy = "Rebalance the ballast.",
                           .follows = notTheBoatMeant()};

void checkTrim(const Facts& facts, Findings& alerts) {
    checkTrimBetween(facts, facts.boat.limit(&RuleLimits::hoverTrim),
                     facts.boat.limit(&RuleLimits::capsizeTrim), alerts);
}

extern const Rule unsolvedRule{.id = "submarine.unsolved",
                               .severity = Severity::Error,
                               .summary = "The solver does not converge, so the strength is not checked.",
                               .remedy = "Join what can move, and use realistic materials.",
                               .effect = Rule::Effect::NotChecked};

void checkUnsolved(const Facts& facts, Findings& alerts) {
    if (!facts.study.isUnsolved() || !facts.study.elastic) return;
    alerts.push_back(
        facts.aboutBoat("The hull's strength is not checked, because the solver does not converge. Join any "
                        "piece that can move, and "
                        "keep the stiffness of the materials within a factor of a thousand.",
                        {"rows"}));
    alerts.back().followsFrom = {"submarine.loose-piece", "submarine.unbraced"};
}

extern const Rule tooShallowRule{.id = "submarine.too-shallow",
                                 .severity = Severity::Error,
                                 .summary = "The hull is not rated to the required depth.",
                                 .remedy = "Reinforce.",
                                 .follows = notTheBoatMeant()};

void checkTooShallow(const Facts& facts, Findings& alerts) {
    const std::optional<double> required = facts.boat.requiredDepth();
    if (!required || *required <= 0 || facts.hull.rooms().empty()) return;
    if (!facts.study.collapse) {
        Alert alert =
            facts.aboutBoat(fmt::format("{} m is required, and the hull has no rating.", decimal(*required)),
                            {"requirements", "depth"});
        alert.figure = "ratedDepth";
        alert.followsFrom = {"submarine.too-large", "submarine.unsolved"};
        return alerts.push_back(std::move(alert));
    }
    if (facts.study.collapse->ratedDepth() >= *required) return;
    const WeakSpot& spot = *facts.study.weakSpot;
    alerts.push_back(
        {.message = fmt::format(
             "The hull is rated to {} m, and {} m is required: {}. Brace it, or use a stronger material.",
             decimal(std::floor(facts.study.collapse->ratedDepth()), 0), decimal(*required), spot.words),
         .path = {"requirements", "depth"},
         .evidence = {Mark::box(Box::around(spot.place.from, spot.place.to).grown(0.5), spot.words)},
         .fixes = {reinforcing(*required)},
         .figure = "ratedDepth",
         .number = facts.study.collapse->ratedDepth(),
         .followsFrom = {"submarine.strut-end", "submarine.loose-piece", "submarine.unbraced"}});
}

extern const Rule tooLargeRule{.id = "submarine.too-large",
                               .severity = Severity::Error,
                               .summary = "The hull is too large for its strength to be checked.",
                               .remedy = "Draw thinner walls, or a smaller hull.",
                               .effect = Rule::Effect::NotChecked};

void checkTooLarge(const Facts& facts, Findings& alerts) {
    if (!facts.study.isUnsolved() || facts.study.elastic) return;
    alerts.push_back(facts.aboutBoat(
        fmt::format(
            "The strength of {} and {} is not checked, as that would take too long. Keep to {} tiles and "
            "{} struts, and to fewer where walls are very thick or struts criss-cross.",
            countOf(facts.hull.nodes.size(), "wall tile"), countOf(facts.hull.bars.size(), "strut"),
            mostSolvedTiles, mostSolvedStruts),
        {"rows"}));
}

}  // namespace slipway::submarine
