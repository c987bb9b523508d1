#include "core/airship/analysis/totals.h"

namespace slipway::airship {

Totals::Totals(const std::vector<PlacedModule>& modules) {
    Vec2 massMoment;
    Vec2 liftMoment;
    TileRect extent;
    for (const PlacedModule& module : modules) {
        if (!module.type) continue;
        mass += module.type->mass;
        lift += module.type->lift;
        thrust += module.thrust();
        cost += module.type->cost;
        crew += module.type->crew;
        berths += module.type->berths;
        massMoment += module.center() * module.type->mass;
        liftMoment += module.center() * module.type->lift;
        extent = extent.united(module.rect);
    }
    if (mass > 0) centerOfMass = massMoment / mass;
    if (lift > 0) centerOfLift = liftMoment / lift;
    if (centerOfMass && centerOfLift)
        trimPercent = 100 * (centerOfMass->x - centerOfLift->x) / extent.size.width;
}

}  // namespace slipway::airship
