#include "core/submarine/edit/stow_goal.h"

#include <algorithm>
#include <cmath>

#include "core/geometry/direction.h"
#include "core/submarine/edit/hold.h"

namespace slipway::submarine {
namespace {

/// m by which the center of mass is outside the wedge in which a boat hovers within so many degrees of level.
double missOfWedge(const Floating& floating, double degrees, double stability = 0) {
    const Attitude attitude = floating.attitude(floating.hoverFill()).value_or(Attitude());
    const Vec2 edge = Direction::fromDegrees(degrees).unit();
    const double offset = std::abs(attitude.centerOfMass.x - attitude.centerOfBuoyancy.x);
    return std::max(0.0, offset * edge.x - attitude.stability() * edge.y) +
           std::max(0.0, stability - attitude.stability());
}

}  // namespace

double StowGoal::missOf(const Floating& floating) const {
    double worst = 0;
    for (const Weight& loss : losses)
        worst = std::max(worst, missOfWedge(floating.without(loss), capsizeTrim - levelDegrees));
    return missOfWedge(floating, trim, stability) + worst;
}

std::size_t StowGoal::floodingsLost(const Floating& floating) const {
    return static_cast<std::size_t>(std::ranges::count_if(losses, [&](const Weight& loss) {
        return floating.without(loss).sinks() || std::abs(floating.without(loss).hoverTrim()) > capsizeTrim;
    }));
}

StowGoal::Hover StowGoal::hoverOf(double reserve, double tanks) const {
    if (reserve < 0 || reserve > tanks) return Hover::Not;
    if (reserve < leastReserve) return Hover::ShortOfReserve;
    return reserve >= tankMargin * tanks && reserve <= (1 - tankMargin) * tanks ? Hover::WithMargin
                                                                                : Hover::Barely;
}

StowGoal stowGoalOf(const Submarine& boat, const Hull& hull) {
    StowGoal goal{.trim = std::min({levelDegrees, boat.limit(&RuleLimits::hoverTrim),
                                    boat.required("trim").value_or(levelDegrees)}),
                  .leastReserve = boat.required("reserveBuoyancy").value_or(0),
                  .capsizeTrim = boat.limit(&RuleLimits::capsizeTrim)};
    if (!boat.mustSurviveFlooding()) return goal;
    const Floating intact(boat, hull);
    double mostReserve = intact.ballastToHover();
    for (std::size_t part = 0; part < boat.items.size(); ++part)
        mostReserve += isLooseBallast(boat, part) ? boat.typeOf(part)->mass : 0;
    for (Region room = 0; room < std::ssize(hull.rooms()); ++room) {
        const Weight left = Floating(boat, hull, spreadFrom(room, hull.openDoors)).displaced;
        const Weight loss{intact.displaced.mass - left.mass, intact.displaced.moment - left.moment};
        if (loss.mass > mostReserve / 2 && loss.mass > intact.ballastToHover())
            continue;  // Too little would keep it upright.
        goal.losses.push_back(loss);
        goal.leastReserve = std::max(goal.leastReserve, loss.mass);
    }
    return goal;
}

}  // namespace slipway::submarine
