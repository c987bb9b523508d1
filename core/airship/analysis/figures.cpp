#include "core/airship/analysis/study.h"
#include "core/base/text.h"

namespace slipway::airship {
namespace {

FigureValue worstSupplyMs(const AirshipStudy& study) {
    std::optional<double> worst;
    for (const Supply& supply : study.logistics.supplies()) {
        if (!supply.ms) return FigureValue::missing("no route");
        worst = std::max(worst, supply.ms);
    }
    return worst;
}

FigureValue worstFireMs(const AirshipStudy& study) {
    const std::optional<Tile> worst = study.logistics.worstForFire();
    if (!worst) return {};
    const std::optional<double> ms = study.logistics.fireMs(*worst);
    return ms ? ms : FigureValue::missing("no route");
}

FigureValue stationsMs(const AirshipStudy& study) {
    if (!study.muster.isComplete) return FigureValue::missing("too large");
    if (!study.muster.unmanned.empty()) return FigureValue::missing("short of crew");
    return study.muster.calls.empty() ? FigureValue() : study.muster.longestMs();
}

FigureValue shotsPerMinute(const AirshipStudy& study) {
    double supplied = 0;
    double unhindered = 0;
    for (const FieldOfFire& gun : study.armament.guns) {
        const ModuleType& type = *study.plan.modules()[gun.module].type;
        supplied += study.logistics.shotsPerMinute(gun.module, type);
        unhindered += 60'000 / combatOf(type).reloadMs;
    }
    FigureValue rate(supplied);
    if (supplied < unhindered)
        rate.detail = "With no wait for supplies it would be " + decimal(unhindered, 0) + '.';
    return rate;
}

FigureValue thrustPerMass(const AirshipStudy& study) {
    return study.totals.mass > 0 ? study.totals.thrust / study.totals.mass : FigureValue();
}

}  // namespace

Figures figureTable() {
    using enum Figure::Better;
    using enum Figure::Listing;
    using enum Limit::Bound;
    using S = const AirshipStudy&;
    const auto of = [](auto function) { return Figure::of<AirshipStudy>(function); };
    const auto total = [&](auto member) { return of([member](S study) { return study.totals.*member; }); };
    static const std::vector<Figure> table{
        Figure{"supplyMs", "Crew", "Worst supply", milliseconds, 1, Lower,
               "The longest that any module waits for something it needs.", of(worstSupplyMs)}
            .listed(Key)
            .required({AtMost, "supplyMs"}),
        Figure{"fireMs", "Crew", "Worst fire response", milliseconds, 1, Lower,
               "The longest that water takes from a fire point to a tile that crew can stand on.",
               of(worstFireMs)}
            .required({AtMost,
                       "fireMs",
                       "Add a fire point near the slowest place.",
                       {"airship.no-water", "airship.water-cut-off"}}),
        Figure{"stationsMs", "Crew", "Battle stations", milliseconds, 1, Lower,
               "How long after the alarm the last station has its crew.", of(stationsMs)},
        Figure{"crew", "Crew", "Crew", "", 0, Neither, "The crew that all modules need.",
               total(&Totals::crew)},
        Figure{"berths", "Crew", "Berths", "", 0, Higher, "The crew that the quarters can house.",
               total(&Totals::berths)},
        Figure{"spareBerths", "Crew", "Spare berths", "", 0, Higher, "Berths minus crew.",
               of([](S study) { return study.totals.berths - study.totals.crew; })}
            .listed(OnRequest)
            .required(
                {AtLeast, "spareBerths", "Add quarters.", {"airship.no-berths", "airship.undercrewed"}}),
        Figure{"criticalModules", "Crew", "Critical modules", "", 0, Lower,
               "Modules whose loss cuts the crew's route between two others.",
               of([](S study) { return study.critical.size(); })},
        Figure{"mass", "Flight", "Mass", "", 0, Lower, "The sum of all modules.", total(&Totals::mass)}
            .required({AtMost, "mass", "Remove armor or other heavy modules."}),
        Figure{"lift", "Flight", "Lift", "", 0, Higher, "How much mass the ship can hold up.",
               total(&Totals::lift)},
        Figure{"spareLift", "Flight", "Spare lift", "", 0, Higher, "Lift minus mass.",
               of([](S study) { return study.totals.lift - study.totals.mass; })}
            .listed(OnRequest)
            .required({AtLeast, "spareLift", "Add lift, or remove mass.", {"airship.too-heavy"}}),
        Figure{"centerOfMass", "Flight", "Center of mass", "", 0, Neither, "In tiles.",
               total(&Totals::centerOfMass)}
            .inForm(Figure::Form::Other),
        Figure{"centerOfLift", "Flight", "Center of lift", "", 0, Neither, "In tiles.",
               total(&Totals::centerOfLift)}
            .inForm(Figure::Form::Other),
        Figure{
            "trimPercent", "Flight", "Trim", "%", 1, Lower,
            "How far the center of mass is from the center of lift along the ship, as a share of its length.",
            total(&Totals::trimPercent)}
            .withSides("bow", "stern")
            .required({AtMost, "trimPercent"}),
        Figure{"thrust", "Flight", "Thrust", "", 0, Higher, "Toward the bow, minus that of flipped modules.",
               total(&Totals::thrust)}
            .listed(OnRequest),
        Figure{"thrustPerMass", "Flight", "Thrust / mass", "", 2, Higher,
               "Thrust toward the bow, minus that of flipped modules, divided by mass.", of(thrustPerMass)}
            .required({AtLeast, "thrustPerMass", "Add a propeller or a sail.", {"airship.no-thrust"}}),
        Figure{"guns", "Battle", "Guns", "", 0, Higher, "Modules with a weapon.",
               of([](S study) { return study.armament.guns.size(); })},
        Figure{"shotsPerMinute", "Battle", "Rate of fire", "/min", 0, Higher,
               "The shots a minute of all guns, as fast as they reload and their crews can fetch shot.",
               of(shotsPerMinute)},
        Figure{"coveragePercent", "Battle", "Gun coverage", "%", 0, Higher,
               "The share of 360 points around the ship, 4 tiles off, that at least one gun can hit.",
               of([](S study) { return 100 * study.armament.coverage(); })}
            .listed(Key)
            .required({AtLeast, "coveragePercent", "Add a gun that faces a blind sector."}),
        Figure{"cost", "Battle", "Cost", "", 0, Lower, "The sum of all modules.", total(&Totals::cost)}
            .required({AtMost, "cost", "Remove modules, or choose cheaper ones."}),
    };
    return table;
}

}  // namespace slipway::airship
