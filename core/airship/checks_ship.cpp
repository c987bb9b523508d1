#include <algorithm>

#include <fmt/format.h>

#include "core/airship/checks.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

/// The most modules that one fix adds.
constexpr int mostAdditions = 12;

/// What a fix adds modules for.
struct Need {
    double (*worth)(const ModuleType& type);         ///< How much one module of a type gives.
    double (*shortfall)(const AirshipStudy& study);  ///< How much is missing.
};

constexpr Need lift{[](const ModuleType& type) { return type.lift - type.mass; },
                    [](const AirshipStudy& study) { return study.totals.mass - study.totals.lift; }};
constexpr Need berths{[](const ModuleType& type) { return type.berths - type.crew; },
                      [](const AirshipStudy& study) { return study.totals.crew - study.totals.berths; }};
constexpr Need bridge{[](const ModuleType& type) { return type.isBridge ? 1.0 : 0.0; },
                      [](const AirshipStudy& study) {
                          const auto isBridge = [](const PlacedModule& module) {
                              return module.type && module.type->isBridge;
                          };
                          return std::ranges::any_of(study.plan.modules(), isBridge) ? 0.0 : 1.0;
                      }};

/// Of the types that have a place: one that needs nothing, then the least that is enough, then the greatest.
std::optional<PlacedModule> findAddition(const AirshipStudy& study, const Planner& planner,
                                         const Need& need) {
    const double missing = need.shortfall(study);
    std::vector<const ModuleType*> types = study.ship->types.all();
    std::erase_if(types, [&](const ModuleType* type) { return need.worth(*type) <= 0; });
    std::ranges::stable_sort(types, {}, [&](const ModuleType* type) {
        return std::tuple(!type->needs.empty(), need.worth(*type) < missing,
                          std::abs(need.worth(*type) - missing));
    });
    const Vec2 middle = study.totals.centerOfMass.value_or(study.plan.tiles().box().center());
    for (const ModuleType* type : types) {
        // Lift belongs above the ship.
        const Vec2 near{middle.x, type->lift > 0 ? study.plan.bounds().corner.y - 1.0 : middle.y};
        if (const auto place = planner.placeFor(*type, near)) return place;
    }
    return std::nullopt;
}

FixResult addUntilMet(const Document& document, const Need& need, const Job& job) {
    auto ship = std::static_pointer_cast<const Airship>(document.clone());
    for (int added = 0;; ++added) {
        const AirshipStudy study(ship, job);
        if (need.shortfall(study) <= 0) return {ship};
        const auto place = added < mostAdditions ? findAddition(study, Planner(study), need) : std::nullopt;
        if (!place)
            return {ship, fmt::format("Added {}, and {} is still missing",
                                      countOf(static_cast<std::size_t>(added), "module"),
                                      decimal(need.shortfall(study)))};
        ship = edited(*ship, [&](Airship& copy) { build(copy, moduleAt(*place)); });
    }
}

Alert aboutShip(const Facts& facts, std::string message) {
    Alert alert{.message = std::move(message), .path = {"modules"}};
    if (!facts.plan.bounds().isEmpty()) alert.evidence.push_back(Mark::box(facts.plan.bounds().box()));
    return alert;
}

void checkNeed(const Facts& facts, const Need& need, std::string message, std::string fixTitle,
               Findings& alerts) {
    if (need.shortfall(facts.study) <= 0) return;
    Alert alert = aboutShip(facts, std::move(message));
    if (findAddition(facts.study, facts.planner(), need)) {
        alert.fixes.push_back({std::move(fixTitle), [need](const Document& document, const Job& job) {
                                   return addUntilMet(document, need, job);
                               }});
    }
    alerts.push_back(std::move(alert));
}

std::string spell(double value, double other, const Requirement& requirement) {
    return requirement.unit == "ms" ? secondsBeside(value, other)
                                    : decimalBeside(value, other) + std::string(requirement.unit);
}

}  // namespace

void checkTooHeavy(const Facts& facts, Findings& alerts) {
    const Totals& totals = facts.study.totals;
    checkNeed(
        facts, lift,
        fmt::format("The ship's mass is {} and its lift only {}, so it cannot fly. Add lift, or remove mass.",
                    decimalBeside(totals.mass, totals.lift), decimalBeside(totals.lift, totals.mass)),
        "Add lift", alerts);
}

void checkUndercrewed(const Facts& facts, Findings& alerts) {
    const Totals& totals = facts.study.totals;
    checkNeed(facts, berths,
              fmt::format("The modules need a crew of {}, and there are berths for {}. Add quarters.",
                          decimal(totals.crew), decimal(totals.berths)),
              "Add quarters", alerts);
}

void checkNoBridge(const Facts& facts, Findings& alerts) {
    checkNeed(facts, bridge, "Nobody can command this ship. Add a bridge.", "Add a bridge", alerts);
}

void checkTrim(const Facts& facts, Findings& alerts) {
    const Totals& totals = facts.study.totals;
    const double limit = *facts.ship.limitOn("trimPercent");
    if (!totals.trimPercent || std::abs(*totals.trimPercent) <= limit) return;
    const bool isBowHeavy = *totals.trimPercent > 0;
    alerts.push_back(
        {.message =
             fmt::format("The {0} hangs low: the trim is {1}%, and the limit is {2}%. Move mass "
                         "toward the {3}, or lift toward the {0}.",
                         isBowHeavy ? "bow" : "stern", decimalBeside(std::abs(*totals.trimPercent), limit, 1),
                         decimal(limit), isBowHeavy ? "stern" : "bow"),
         .path = {"modules"},
         .evidence = {Mark::point(*totals.centerOfMass, "mass"), Mark::point(*totals.centerOfLift, "lift"),
                      Mark::path({*totals.centerOfLift, *totals.centerOfMass})}});
}

void checkRequirements(const Facts& facts, Findings& alerts) {
    const Performance performance = facts.study.performance();
    for (const Requirement& requirement : allRequirements) {
        const std::optional<double> limit = facts.ship.requirements.*requirement.value;
        const std::optional<double> value = performance.*requirement.value;
        if (!limit || requirement.advice.empty()) continue;
        if (value && (requirement.isMaximum ? *value <= *limit : *value >= *limit)) continue;
        const bool isFire = requirement.value == &Performance::fireMs;
        const char* lack = isFire ? "no water gets to some place" : "there is none";
        Alert alert = aboutShip(facts, fmt::format("{} must be at {} {}, but {}. {}", requirement.label,
                                                   requirement.isMaximum ? "most" : "least",
                                                   spell(*limit, value.value_or(0), requirement),
                                                   value ? "is " + spell(*value, *limit, requirement) : lack,
                                                   requirement.advice));
        alert.element = requirement.key;
        alert.path = {"requirements", alert.element};
        if (const auto worst = facts.study.logistics.worstForFire(); worst && isFire) {
            alert.evidence = {Mark::box(TileRect::of(*worst).box(), "slowest")};
        }
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::airship
