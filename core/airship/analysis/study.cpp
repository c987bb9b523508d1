#include "core/airship/analysis/study.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::airship {
namespace {

using json::Draft;
using Better = Figure::Better;

Draft draftPoint(const std::optional<Vec2>& point) {
    return point ? Draft::object().set("x", point->x).set("y", point->y) : Draft();
}

Draft draftCorner(const PlacedModule& module) {
    return Draft::object().set("x", module.rect.corner.x).set("y", module.rect.corner.y);
}

std::optional<double> inSeconds(std::optional<double> ms) {
    return ms ? std::optional(*ms / 1000) : std::nullopt;
}

std::string placeOf(const std::optional<Vec2>& point) {
    return point ? fmt::format("{:.1f}, {:.1f}", point->x, point->y) : "";
}

/// None if nothing is needed, or if something cannot be had at all.
std::optional<double> worstSupplyMs(const std::vector<Supply>& supplies) {
    std::optional<double> worst;
    for (const Supply& supply : supplies) {
        if (!supply.ms) return std::nullopt;
        worst = std::max(worst, supply.ms);
    }
    return worst;
}

}  // namespace

AirshipStudy::AirshipStudy(std::shared_ptr<const Airship> design, const Job& job)
    : ship(std::move(design)),
      plan(*ship),
      totals(plan),
      connections(plan),
      logistics(plan, job),
      armament(plan, job),
      critical(findCriticalModules(plan, job)) {}

Performance AirshipStudy::performance() const {
    const auto worstFire = logistics.worstForFire();
    return {.supplyMs = worstSupplyMs(logistics.supplies()),
            .fireMs = worstFire ? logistics.fireMs(*worstFire) : std::nullopt,
            .mass = totals.mass,
            .spareLift = totals.lift - totals.mass,
            .trimPercent = totals.trimPercent ? std::optional(std::abs(*totals.trimPercent)) : std::nullopt,
            .thrustPerMass = totals.mass > 0 ? std::optional(totals.thrust / totals.mass) : std::nullopt,
            .spareBerths = totals.berths - totals.crew,
            .cost = totals.cost,
            .coveragePercent = 100 * armament.coverage()};
}

std::vector<Figure> AirshipStudy::figures() const {
    const Performance now = performance();
    const bool lacksSupply = !now.supplyMs && !logistics.supplies().empty();
    const bool lacksWater = !now.fireMs && logistics.worstForFire();
    const auto count = [](std::size_t number) { return static_cast<double>(number); };
    const char* trimUnit = now.trimPercent.value_or(0) < 0.05 ? "%"
                           : *totals.trimPercent > 0          ? "% bow"
                                                              : "% stern";
    return {
        {"Crew", "Worst supply", inSeconds(now.supplyMs), "s", 1, Better::Lower,
         lacksSupply ? "no route" : "", "The longest that any module waits for something it needs."},
        {"Crew", "Worst fire response", inSeconds(now.fireMs), "s", 1, Better::Lower,
         lacksWater ? "no route" : "",
         "The longest that water takes from a fire point to a tile that crew can stand on."},
        {"Crew", "Crew", totals.crew, "", 0, Better::Neither, "", "The hands that all modules need."},
        {"Crew", "Berths", totals.berths, "", 0, Better::Higher, "",
         "The hands that the quarters can house."},
        {"Crew", "Critical modules", count(critical.size()), "", 0, Better::Lower, "",
         "Modules whose loss cuts the crew's route between two others."},
        {"Flight", "Mass", totals.mass, "", 0, Better::Lower, "", "The sum of all modules."},
        {"Flight", "Lift", totals.lift, "", 0, Better::Higher, "", "How much mass the ship can hold up."},
        {"Flight", "Center of mass", {}, "", 0, Better::Neither, placeOf(totals.centerOfMass), "In tiles."},
        {"Flight", "Center of lift", {}, "", 0, Better::Neither, placeOf(totals.centerOfLift), "In tiles."},
        {"Flight", "Trim", now.trimPercent, trimUnit, 1, Better::Lower, "",
         "How far the center of mass is from the center of lift along the ship, as a share of its length, "
         "and which end is heavy."},
        {"Flight", "Thrust for mass", now.thrustPerMass, "", 2, Better::Higher, "",
         "Thrust toward the bow, less that of flipped modules, divided by mass."},
        {"Battle", "Guns", count(armament.guns.size()), "", 0, Better::Higher, "", "Modules with a weapon."},
        {"Battle", "Gun coverage", now.coveragePercent, "%", 0, Better::Higher, "",
         "The share of 360 points round the ship, 4 tiles off, on which at least one gun bears."},
        {"Battle", "Cost", totals.cost, "", 0, Better::Lower, "", "The sum of all modules."},
    };
}

Draft AirshipStudy::summary(const SummaryOptions& /*options*/) const {
    const Performance now = performance();
    const auto draftSupply = [&](const Supply& supply) {
        return draftCorner(plan.modules()[supply.module])
            .set("resource", supply.resource)
            .set("ms", supply.ms);
    };
    const auto draftSector = [](const Arc& arc) {
        return Draft::object().set("direction", arc.center.degrees()).set("arc", arc.width);
    };
    return Draft::object()
        .set("mass", totals.mass)
        .set("lift", totals.lift)
        .set("centerOfMass", draftPoint(totals.centerOfMass))
        .set("centerOfLift", draftPoint(totals.centerOfLift))
        .set("trimPercent", totals.trimPercent)
        .set("thrust", totals.thrust)
        .set("thrustPerMass", now.thrustPerMass)
        .set("crew", totals.crew)
        .set("berths", totals.berths)
        .set("cost", totals.cost)
        .set("supplyMs", now.supplyMs)
        .set("fireMs", now.fireMs)
        .set("coveragePercent", now.coveragePercent)
        .set("blindSectors", Draft::arrayOf(armament.blindSectors(), draftSector))
        .set("supply", Draft::arrayOf(logistics.supplies(), draftSupply))
        .set("critical", Draft::arrayOf(critical, [&](std::size_t module) {
                 return draftCorner(plan.modules()[module]);
             }));
}

std::optional<Draft> AirshipStudy::probe(Vec2 point) const {
    return Draft::object().set(
        "weapons", Draft::arrayOf(armament.guns, [&](const FieldOfFire& gun) {
            return draftCorner(plan.modules()[gun.module]).set("bears", bears(plan, gun.module, point));
        }));
}

}  // namespace slipway::airship
