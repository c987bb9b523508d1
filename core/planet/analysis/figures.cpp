#include "core/planet/analysis/study.h"

namespace slipway::planet {
namespace {

std::string verdictOn(const Reach& reach, const Level& level) {
    switch (reach.status) {
        case Reach::Status::NoShip: return "no ship";
        case Reach::Status::ShipStuck: return "ship is stuck";
        case Reach::Status::TooIntricate: return "not checked";
        case Reach::Status::Known: break;
    }
    if (level.placed(Role::Pedestal).empty()) return "no orb";
    if (!reach.route) return "out of reach";
    if (!reach.wayOut || reach.leaves == Reach::Leaves::SetBounds) return "no way out";
    return level.hasUnjudgedDoors() ? "reachable if doors allow" : "reachable";
}

Figure::Measure ofRoute(std::optional<double> RouteFigures::*member) {
    return Figure::of<PlanetStudy>([member](const PlanetStudy& study) {
        return study.reach ? study.route.*member : FigureValue::pending();
    });
}

Figure::Measure ofTrial(FigureValue TrialFigures::*member) {
    return Figure::of<PlanetStudy>([member](const PlanetStudy& study) { return study.flown.*member; });
}

FigureValue narrowestGap(const PlanetStudy& study) {
    if (!study.reach) return FigureValue::pending();
    return study.route.length && !study.route.narrowestGap ? FigureValue::unbounded("open sky")
                                                           : study.route.narrowestGap;
}

/// `load` is in ships.
FigureValue thrustForWeight(const Level& level, double load) {
    const double gravity = length(level.planet.gravity);
    return gravity > 0 ? *level.shipSettings().thrust / (gravity * (1 + load))
                       : FigureValue::unbounded("no gravity");
}

}  // namespace

Figures figureTable() {
    using enum Figure::Better;
    using enum Figure::Listing;
    using S = const PlanetStudy&;
    const auto of = [](auto function) { return Figure::of<PlanetStudy>(function); };
    static const std::vector<Figure> table{
        Figure{"orb", "Route", "Orb", "", 0, Neither,
               "Whether the ship can get from its start to the orb, and out with it.", of([](S study) {
                   return study.reach ? verdictOn(*study.reach, *study.level) : FigureValue::pending();
               })}
            .inForm(Figure::Form::Other),
        Figure{"routeLength", "Route", "Length", "u", 1, Neither,
               "From the start, by way of any switches, to the orb.", ofRoute(&RouteFigures::length)},
        Figure{"narrowestGap", "Route", "Narrowest gap", "u", 2, Higher,
               "The least distance between two walls that the route passes between.", of(narrowestGap)}
            .listed(Key),
        Figure{"switches", "Route", "Switches to shoot", "", 0, Neither,
               "The switches that it shoots, on the way in and out. Those of doors that are left to the "
               "autopilot do not count.",
               ofRoute(&RouteFigures::switches)},
        Figure{"inSightPercent", "Route", "In sight", "%", 0, Neither,
               "The share of the route that at least one sentry sees, with the doors as the ship finds them.",
               ofRoute(&RouteFigures::exposedPercent)},
        Figure{"worstCrossfire", "Route", "Worst crossfire", "", 0, Neither,
               "The most sentries that see one spot of the route.", ofRoute(&RouteFigures::worstDanger)},
        Figure{"verdict", "Autopilot", "Can be won", "", 0, Neither,
               "Winnable, by a flight that has been flown; unwinnable, by an argument; or unknown.",
               ofTrial(&TrialFigures::verdict)}
            .inForm(Figure::Form::Other)
            .fromTrial()
            .listed(Key),
        Figure{"proof", "Autopilot", "Proof", "", 0, Neither,
               "Whether a replay lies beside the planet, and still wins it.", ofTrial(&TrialFigures::proof)}
            .inForm(Figure::Form::Other)
            .fromTrial()
            .listed(OnRequest),
        Figure{"proofSeconds", "Autopilot", "Autopilot's time", "s", 0, Neither,
               "The length of the winning flight. A quicker one may exist.", ofTrial(&TrialFigures::seconds)}
            .fromTrial(),
        Figure{"proofFuelLeft", "Autopilot", "Autopilot's fuel left", "s", 0, Neither,
               "In the tank at the end of that flight.", ofTrial(&TrialFigures::fuelLeft)}
            .fromTrial(),
        Figure{"difficulty", "Model player", "Difficulty", "", 0, Neither,
               "From 0 to 100. Up to 25, the model player nearly always wins, and more means closer calls. "
               "From 75, it nearly always loses, and more means sooner.",
               ofTrial(&TrialFigures::difficulty)}
            .fromTrial()
            .listed(Key),
        Figure{"winPercent", "Model player", "Flights won", "%", 0, Neither,
               "By a model of a player, with a person's reaction time and unsteady hands.",
               ofTrial(&TrialFigures::winPercent)}
            .fromTrial(),
        Figure{"playerSeconds", "Model player", "Player's time", "s", 0, Neither,
               "The median of the flights that it wins.", ofTrial(&TrialFigures::playerSeconds)}
            .fromTrial(),
        Figure{"playerFuelLeft", "Model player", "Player's fuel left", "s", 0, Neither,
               "The median of the flights that it wins.", ofTrial(&TrialFigures::playerFuelLeft)}
            .fromTrial(),
        Figure{"thrustForGravity", "Level", "Thrust / gravity", "", 2, Higher,
               "The ship can climb if this is more than 1.",
               of([](S study) { return thrustForWeight(*study.level, 0); })},
        Figure{"thrustWithOrb", "Level", "With the orb in tow", "", 2, Higher,
               "Thrust divided by the weight of ship and orb. It must be more than 1.",
               of([](S study) { return thrustForWeight(*study.level, lightestOrbOf(*study.level)); })},
        Figure{"sentries", "Level", "Sentries", "", 0, Neither, "Entities with sight.",
               of([](S study) { return study.senses->sentries.size(); })},
        Figure{"vertices", "Level", "Vertices", "", 0, Neither, "Of all components.",
               of([](S study) { return study.level->planet.vertices.size(); })},
    };
    return table;
}

}  // namespace slipway::planet
