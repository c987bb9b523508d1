#include "core/planet/analysis/study.h"

#include "core/planet/analysis/terrain.h"
#include "core/planet/model/format.h"

namespace slipway::planet {
namespace {

using json::Draft;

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

}  // namespace

PlanetStudy::PlanetStudy(const Planet& planet, const Job& job)
    : PlanetStudy(std::make_shared<const Level>(planet), job) {}

PlanetStudy::PlanetStudy(std::shared_ptr<const Level> studied, const Job& job)
    : level(std::move(studied)),
      terrain(terrainOf(*level)),
      senses(std::make_shared<const Senses>(*level, terrain, job)) {}

PlanetStudy PlanetStudy::withReach(const Job& job) const {
    PlanetStudy study = *this;
    study.reach = std::make_shared<const Reach>(Reach::of(*level, terrain, job, roadmap));
    if (const Airspace::Built& built = study.reach->roadmaps; built.allShut) study.roadmap = built.allShut;
    study.route = study.measureRoute(job);
    return study;
}

RouteFigures PlanetStudy::measureRoute(const Job& job) const {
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

void PlanetStudy::addDetails(Draft& summary, const SummaryOptions& /*options*/) const {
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
    summary.set("entities", std::move(entities))
        .set("components", std::move(components))

        .set("reachable", has(&Reach::route))
        .set("wayOut", has(&Reach::wayOut))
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
