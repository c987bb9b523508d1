#include "core/planet/analysis/study.h"

#include "core/planet/analysis/terrain.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

using json::Draft;
using Better = Figure::Better;

/// The number of evenly spaced points at which the danger along the route is read.
constexpr int routeSamples = 500;

double count(std::size_t number) {
    return static_cast<double>(number);
}

/// Without the views, which only a picture needs.
Senses sensesWith(const OpenDoors& opens, const Level& level, Senses senses) {
    senses.views.clear();
    if (std::ranges::count(opens, true) == 0) return senses;
    senses.terrain =
        terrainOf(level, [&](std::size_t door) { return opens[door] ? DoorState::Open : DoorState::Shut; });
    for (Sentry& sentry : senses.sentries) sentry.eye += rideOf(level, sentry.entity, opens);
    return senses;
}

std::string verdictOn(const Reach& reach, const Level& level) {
    switch (reach.status) {
        case Reach::Status::NoShip: return "no ship";
        case Reach::Status::ShipStuck: return "ship is stuck";
        case Reach::Status::TooIntricate: return "not checked";
        case Reach::Status::Known: break;
    }
    if (level.placed(Role::Pedestal).empty()) return "no orb";
    if (!reach.route) return "out of reach";
    return reach.wayOut && reach.leaves != Reach::Leaves::SetBounds ? "reachable" : "no way out";
}

}  // namespace

PlanetStudy::PlanetStudy(const Planet& planet, const Job& job)
    : level(std::make_shared<const Level>(planet)),
      terrain(terrainOf(*level)),
      senses(std::make_shared<const Senses>(*level, terrain, job)) {}

PlanetStudy PlanetStudy::withReach(const Job& job) const {
    PlanetStudy study = *this;
    study.reach = std::make_shared<const Reach>(Reach::of(*level, terrain, job));
    study.route_ = study.measureRoute(job);
    return study;
}

PlanetStudy::RouteFigures PlanetStudy::measureRoute(const Job& job) const {
    if (!reach->route) return {};
    const double total = pathLength(reach->route->points);

    std::size_t worst = 0;
    int exposed = 0;
    int sample = 0;
    double flown = 0;
    const auto along = [&] { return total * (sample + 0.5) / routeSamples; };
    for (const Leg& leg : reach->trip.legs) {
        if (leg.hasOrb || senses->sentries.empty()) break;
        const Senses lookout = sensesWith(leg.opens, *level, *senses);
        for (std::size_t i = 1; i < leg.route.points.size(); ++i) {
            const Segment stretch{leg.route.points[i - 1], leg.route.points[i]};
            for (; sample < routeSamples && along() <= flown + stretch.length(); ++sample) {
                job.throwIfCancelled();
                const std::size_t danger =
                    lookout.danger(stretch.from + normalized(stretch.vector()) * (along() - flown));
                worst = std::max(worst, danger);
                exposed += danger > 0 ? 1 : 0;
            }
            flown += stretch.length();
        }
    }
    const std::optional<Segment>& gap = reach->route->narrowestGap;
    return {.length = rounded(total, 4),
            .narrowestGap = gap ? std::optional(rounded(gap->length(), 4)) : std::nullopt,
            .switches = count(reach->trip.switches.size()),
            .exposedPercent = 100.0 * exposed / routeSamples,
            .worstDanger = count(worst)};
}

std::optional<bool> PlanetStudy::has(std::optional<Route> Reach::*way) const {
    if (!reach || reach->status == Reach::Status::TooIntricate) return std::nullopt;
    return (*reach.*way).has_value() && reach->leaves != Reach::Leaves::SetBounds;
}

std::vector<Figure> PlanetStudy::figures() const {
    const Planet& planet = level->planet;
    const double gravity = length(planet.gravity);
    const double weight = gravity * (1 + lightestOrbOf(*level));
    const bool isPending = !reach;
    return {
        {"Route",
         "Orb",
         {},
         "",
         0,
         Better::Neither,
         reach ? verdictOn(*reach, *level) : "",
         "Whether the ship can get from its start to the orb, and out with it.",
         isPending},
        {"Route", "Length", route_.length, "u", 1, Better::Neither, "",
         "From the start, by way of any switches, to the orb.", isPending},
        {"Route", "Narrowest gap", route_.narrowestGap, "u", 2, Better::Higher,
         route_.length && !route_.narrowestGap ? "open sky" : "",
         "The least distance between two walls that the route passes between.", isPending},
        {"Route", "Switches to throw", route_.switches, "", 0, Better::Neither, "",
         "The switches that it shoots, on the way in and out.", isPending},
        {"Route", "In sight", route_.exposedPercent, "%", 0, Better::Neither, "",
         "The share of the route that at least one sentry sees, with the doors as the ship finds them.",
         isPending},
        {"Route", "Worst crossfire", route_.worstDanger, "", 0, Better::Neither, "",
         "The most sentries that see one spot of the route.", isPending},
        {"Level", "Thrust for gravity",
         gravity > 0 ? std::optional(*level->shipSettings().thrust / gravity) : std::nullopt, "", 2,
         Better::Higher, gravity > 0 ? "" : "no gravity", "The ship can climb if this is more than 1."},
        {"Level", "With the orb in tow",
         gravity > 0 ? std::optional(*level->shipSettings().thrust / weight) : std::nullopt, "", 2,
         Better::Higher, gravity > 0 ? "" : "no gravity",
         "Thrust for the weight of ship and orb. It must be more than 1."},
        {"Level", "Sentries", count(senses->sentries.size()), "", 0, Better::Neither, "",
         "Entities with sight."},
        {"Level", "Vertices", count(planet.vertices.size()), "", 0, Better::Neither, "",
         "Of all components."},
    };
}

Draft PlanetStudy::summary(const SummaryOptions& /*options*/) const {
    Draft entities = Draft::array();
    for (std::size_t i = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        entities.push(Draft::object()
                          .set("subclassName", level->planet.entities[i].subclassName)
                          .set("x", actor.pose ? Draft(actor.pose->position.x) : Draft())
                          .set("y", actor.pose ? Draft(actor.pose->position.y) : Draft())
                          .set("angle", actor.pose ? Draft(actor.direction.degrees()) : Draft()));
    }
    Draft components = Draft::array();
    for (std::size_t i = 0; i < level->outlines.size(); ++i) {
        const Outline& outline = level->outlines[i];
        components.push(Draft::object()
                            .set("id", level->planet.components[i].id)
                            .set("area", outline.isWhole() ? Draft(std::abs(outline.signedArea)) : Draft()));
    }
    const bool hasRoute = reach && reach->route;
    return Draft::object()
        .set("entities", std::move(entities))
        .set("components", std::move(components))
        .set("sentries", senses->sentries.size())
        .set("reachable", has(&Reach::route))
        .set("wayOut", has(&Reach::wayOut))
        .set("routeLength", route_.length)
        .set("narrowestGap", route_.narrowestGap)
        .set("switches", route_.switches)
        .set("inSightPercent", route_.exposedPercent)
        .set("worstCrossfire", route_.worstDanger)
        .set("route", hasRoute ? Draft::arrayOf(reach->route->points,
                                                [](Vec2 point) { return draftPoint(rounded(point, 4)); })
                               : Draft());
}

std::optional<Draft> PlanetStudy::probe(Vec2 point) const {
    Draft sentries = Draft::array();
    for (std::size_t i = 0; i < level->actors.size(); ++i) {
        const Actor& actor = level->actors[i];
        if (!actor.settings.hasSight()) continue;
        const auto found = actor.pose ? std::optional(senses->notice(Sentry(i, actor), point)) : std::nullopt;
        sentries.push(Draft::object()
                          .set("entity", i)
                          .set("sees", found ? Draft(found->sees) : Draft())
                          .set("hears", found ? Draft(found->hears) : Draft())
                          .set("bearing", found ? Draft(found->bearing.degrees()) : Draft()));
    }
    return Draft::object().set("sentries", std::move(sentries));
}

}  // namespace slipway::planet
