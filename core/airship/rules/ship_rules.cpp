#include <algorithm>

#include <fmt/format.h>

#include "core/airship/rules/facts.h"
#include "core/base/text.h"
#include "core/standards/requirement_checks.h"

namespace slipway::airship {
namespace {

/// The most modules that one fix adds.
constexpr int mostAdditions = 12;

/// What a fix adds modules for.
struct Need {
    double (*worth)(const ModuleType& type);         ///< How much one module of a type gives.
    double (*shortfall)(const AirshipStudy& study);  ///< How much is missing.
    const char* quality;                             ///< What a type that helps does, after "No module type".
};

constexpr Need lift{[](const ModuleType& type) { return type.lift - type.mass; },
                    [](const AirshipStudy& study) { return study.totals.mass - study.totals.lift; },
                    "has more lift than mass"};
/// The sum over the ship's modules.
double totalOf(const AirshipStudy& study, double (*worth)(const ModuleType& type)) {
    double total = 0;
    for (const PlacedModule& module : study.plan.modules()) total += module.type ? worth(*module.type) : 0;
    return total;
}

double spareBerthsOf(const ModuleType& type) {
    return type.wholeBerths() - type.wholeCrew();
}

constexpr Need berths{spareBerthsOf, [](const AirshipStudy& study) { return -totalOf(study, spareBerthsOf); },
                      "has more berths than crew"};

/// That some module is of a type that `Counts`.
template <double (*Counts)(const ModuleType&)>
constexpr Need oneThat(const char* quality) {
    return {Counts, [](const AirshipStudy& study) { return 1 - totalOf(study, Counts); }, quality};
}

double commands(const ModuleType& type) {
    return type.isBridge ? 1 : 0;
}

double holdsWater(const ModuleType& type) {
    return type.isSupplierOf(water) ? 1 : 0;
}

constexpr Need thrust{
    [](const ModuleType& type) { return type.thrust; },
    [](const AirshipStudy& study) { return study.totals.thrust > 0 ? 0 : 1 - study.totals.thrust; },
    "has thrust"};

/// Whether one more module of a type leaves the ship within its lift, and its limits on cost and mass.
bool canAfford(const AirshipStudy& study, const ModuleType& type) {
    const Totals& totals = study.totals;
    const auto isWithin = [&](const char* key, double total) {
        return total <= study.ship->required(key).value_or(total);
    };
    return isWithin("cost", totals.cost + type.cost) && isWithin("mass", totals.mass + type.mass) &&
           (type.lift > type.mass || totals.mass + type.mass <= totals.lift + type.lift);
}

/// Whether one more module leaves the trim within its limit, or no worse.
bool keepsTrim(const AirshipStudy& study, const PlacedModule& module) {
    std::vector<PlacedModule> modules = study.plan.modules();
    modules.push_back(module);
    return std::abs(Totals(modules).trimPercent.value_or(0)) <=
           std::max(*study.ship->required("trimPercent"), std::abs(study.totals.trimPercent.value_or(0)));
}

/// Of the types that have a place: one that keeps the trim, then one that the ship can afford and that needs
/// nothing, then the least that is enough, then the greatest.
std::optional<PlacedModule> findAddition(const AirshipStudy& study, const Planner& planner,
                                         const Need& need) {
    const double missing = need.shortfall(study);
    std::vector<const ModuleType*> types = study.ship->types.all();
    std::erase_if(types, [&](const ModuleType* type) { return need.worth(*type) <= 0; });
    std::ranges::stable_sort(types, {}, [&](const ModuleType* type) {
        return std::tuple(!canAfford(study, *type), !type->needs.empty(), need.worth(*type) < missing,
                          std::abs(need.worth(*type) - missing));
    });
    const Vec2 middle = study.totals.centerOfMass.value_or(study.plan.tiles().box().center());
    std::optional<PlacedModule> first;
    for (const ModuleType* type : types) {
        // Lift belongs above the ship.
        const Vec2 near{middle.x, type->lift > 0 ? study.plan.bounds().corner.y - 1.0 : middle.y};
        const std::optional<PlacedModule> place = planner.placeFor(*type, near);
        if (place && (type->lift == 0 || (keepsTrim(study, *place) && canAfford(study, *type)))) return place;
        if (!first) first = place;
    }
    return first;
}

/// With the corridors and stores that its last module needs.
std::shared_ptr<const Airship> withLastSupplied(std::shared_ptr<const Airship> ship, const Job& job) {
    const std::size_t module = ship->items.size() - 1;
    for (const std::string& resource : std::vector(ship->placed(module).type->needs)) {
        const AirshipStudy study(ship, job);
        for (const Supply& supply : study.logistics.supplies()) {
            if (supply.module != module || supply.resource != resource ||
                supply.isWithin(ship->required("supplyMs")))
                continue;
            if (const auto suggestion = Planner(study).speedUp(supply))
                ship = edited(*ship, [&](Airship& copy) { build(copy, suggestion->modules); });
        }
    }
    return ship;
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
        ship = withLastSupplied(edited(*ship, [&](Airship& copy) { build(copy, moduleAt(*place)); }), job);
    }
}

Alert aboutShip(const Facts& facts, std::string message) {
    Alert alert{.message = std::move(message), .path = {"modules"}};
    if (!facts.plan.bounds().isEmpty()) alert.evidence.push_back(Mark::box(facts.plan.bounds().box()));
    return alert;
}

/// Returns the alert, if it raises one.
Alert* checkNeed(const Facts& facts, const Need& need, std::string message, std::string fixTitle,
                 Findings& alerts) {
    if (need.shortfall(facts.study) <= 0) return nullptr;
    const auto helps = [&](const ModuleType* type) { return need.worth(*type) > 0; };
    if (std::ranges::none_of(facts.ship.types.all(), helps))
        message += fmt::format(" No module type {} yet: change one in the catalog.", need.quality);
    Alert alert = aboutShip(facts, std::move(message));
    alert.plan = [&facts, need, fixTitle = std::move(fixTitle)](Alert& planned) {
        if (!findAddition(facts.study, facts.planner(), need)) return;
        planned.fixes.push_back({fixTitle, [need](const Document& document, const Job& job) {
                                     return addUntilMet(document, need, job);
                                 }});
    };
    alerts.push_back(std::move(alert));
    return &alerts.back();
}

bool pushesAstern(const PlacedModule& module) {
    return module.type && module.flip && module.type->thrust > 0;
}

double berthsOf(const ModuleType& type) {
    return type.wholeBerths();
}

}  // namespace

extern const Rule tooHeavyRule{.id = "airship.too-heavy",
                               .severity = Severity::Error,
                               .summary = "The ship's mass is more than its lift.",
                               .remedy = "Add lift.",
                               .follows = {"airship.unknown-type"}};

void checkTooHeavy(const Facts& facts, Findings& alerts) {
    const Totals& totals = facts.study.totals;
    Alert* alert = checkNeed(
        facts, lift,
        fmt::format("The ship's mass is {} and its lift only {}, so it cannot fly. Add lift, or remove mass.",
                    decimalBeside(totals.mass, totals.lift), decimalBeside(totals.lift, totals.mass)),
        "Add lift", alerts);
    if (alert) alert->measure(totals.lift - totals.mass, Figure::Better::Higher);
}

extern const Rule noBerthsRule{.id = "airship.no-berths",
                               .severity = Severity::Error,
                               .summary = "The modules need crew, and the ship has no berth at all.",
                               .remedy = "Add quarters.",
                               .follows = {"airship.unknown-type"}};

void checkNoBerths(const Facts& facts, Findings& alerts) {
    if (totalOf(facts.study, berthsOf) > 0) return;
    checkNeed(facts, berths,
              fmt::format("This ship needs a crew of {}, and has no berths. Add quarters.",
                          decimal(berths.shortfall(facts.study))),
              "Add quarters", alerts);
}

extern const Rule undercrewedRule{.id = "airship.undercrewed",
                                  .severity = Severity::Warning,
                                  .summary = "The modules need more crew than there are berths.",
                                  .remedy = "Add quarters.",
                                  .follows = {"airship.unknown-type"}};

void checkUndercrewed(const Facts& facts, Findings& alerts) {
    const double housed = totalOf(facts.study, berthsOf);
    if (housed == 0) return;
    Alert* alert =
        checkNeed(facts, berths,
                  fmt::format("The modules need a crew of {}, and there are berths for {}. Add quarters.",
                              decimal(housed + berths.shortfall(facts.study)), decimal(housed)),
                  "Add quarters", alerts);
    if (alert) alert->measure(-berths.shortfall(facts.study), Figure::Better::Higher);
}

extern const Rule noWaterRule{.id = "airship.no-water",
                              .severity = Severity::Warning,
                              .summary = "Nothing on board supplies water to fight a fire.",
                              .remedy = "Add a fire point.",
                              .follows = {"airship.unknown-type"}};

void checkNoWater(const Facts& facts, Findings& alerts) {
    if (!facts.study.logistics.worstForFire()) return;
    if (Alert* alert = checkNeed(facts, oneThat<holdsWater>("supplies water"),
                                 "There is no water on board to fight a fire. Add a fire point.",
                                 "Add a fire point", alerts))
        alert->cause = causeOfLack(water);
}

extern const Rule noThrustRule{.id = "airship.no-thrust",
                               .severity = Severity::Warning,
                               .summary = "Nothing drives the ship toward its bow.",
                               .remedy = "Add a propeller, or flip one that pushes backward.",
                               .follows = {"airship.unknown-type"}};

void checkNoThrust(const Facts& facts, Findings& alerts) {
    if (facts.plan.modules().empty()) return;
    std::vector<std::size_t> reversed;
    for (std::size_t module = 0; module < facts.plan.modules().size(); ++module) {
        if (pushesAstern(facts.plan.modules()[module])) reversed.push_back(module);
    }
    Alert* alert =
        checkNeed(facts, thrust,
                  reversed.empty() ? "Nothing drives this ship. Add a propeller or a sail."
                                   : fmt::format("The net thrust toward the bow is {}, since a flipped "
                                                 "module pushes backward. Flip it back, or add more.",
                                                 decimal(facts.study.totals.thrust)),
                  "Add thrust", alerts);
    if (!alert || reversed.empty()) return;
    for (const std::size_t module : reversed) {
        alert->evidence.push_back(Mark::box(facts.plan.modules()[module].rect.box(), "pushes backward"));
        alert->followsFrom.push_back(causeOfModule(module));
    }
    alert->fixes = {Fix::of<Airship>("Flip it back", [](Airship& ship) {
        for (std::size_t module = 0; module < ship.items.size(); ++module) {
            if (pushesAstern(ship.placed(module))) ship.items.edit(module).orientation.flip = false;
        }
    })};
}

extern const Rule noBridgeRule{.id = "airship.no-bridge",
                               .severity = Severity::Warning,
                               .summary = "The ship has no bridge.",
                               .remedy = "Add one.",
                               .follows = {"airship.unknown-type"}};

void checkNoBridge(const Facts& facts, Findings& alerts) {
    checkNeed(facts, oneThat<commands>("is a bridge"), "Nobody can command this ship. Add a bridge.",
              "Add a bridge", alerts);
}

extern const Rule trimRule{.id = "airship.trim",
                           .severity = Severity::Warning,
                           .summary =
                               "The center of mass is too far ahead of the center of lift, or behind it. It "
                               "is an error if the ship requires a limit.",
                           .remedy = "Move heavy modules or lift along the ship.",
                           .follows = {"airship.unknown-type"}};

void checkTrim(const Facts& facts, Findings& alerts) {
    const Totals& totals = facts.study.totals;
    const double limit = *facts.ship.required("trimPercent");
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
                      Mark::path({*totals.centerOfLift, *totals.centerOfMass})},
         .figure = "trimPercent",
         .number = std::abs(*totals.trimPercent),
         .better = Figure::Better::Lower,
         .followsFrom = {"airship.too-heavy"}},
        facts.ship.ownLimit(facts.ship.figure("trimPercent")).most ? Severity::Error : Severity::Warning);
}

extern const Rule requirementsRule{.id = "airship.requirement",
                                   .severity = Severity::Error,
                                   .summary = "A figure misses what the ship's requirements ask.",
                                   .remedy = "Change the ship, or the requirement.",
                                   .follows = {"airship.unknown-type"},
                                   .namesRecords = false};

void checkRequirements(const Facts& facts, Findings& alerts) {
    for (Alert& alert : missedRequirements(facts.ship, facts.study)) {
        alert.evidence = aboutShip(facts, {}).evidence;
        if (const auto worst = facts.study.logistics.worstForFire(); worst && alert.figure == "fireMs")
            alert.evidence = {Mark::box(TileRect::of(*worst).box(), "slowest")};
        alerts.push_back(std::move(alert));
    }
}

}  // namespace slipway::airship
