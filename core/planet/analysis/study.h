#pragma once

#include <memory>
#include <vector>

#include "core/check/analysis.h"
#include "core/planet/analysis/reach.h"
#include "core/planet/analysis/senses.h"

namespace slipway::planet {

/// A newer snapshot cancels an analysis once it has published something, so reach follows a drag only if
/// nothing is published before it. With more vertices than this it is too slow for that.
inline constexpr std::size_t mostVerticesForLiveReach = 6000;

/// What is told of the route. All are none without one.
struct RouteFigures {
    std::optional<double> length;
    std::optional<double> narrowestGap;
    std::optional<double> switches;
    std::optional<double> exposedPercent;
    std::optional<double> worstDanger;
};

/// What is told of the autopilot and the model player.
struct TrialFigures {
    explicit TrialFigures(const FigureValue& each = FigureValue::untried("not flown"))
        : verdict(each),
          proof(each),
          seconds(each),
          fuelLeft(each),
          difficulty(each),
          winPercent(each),
          playerSeconds(each),
          playerFuelLeft(each) {}

    FigureValue verdict;
    FigureValue proof;
    FigureValue seconds;
    FigureValue fuelLeft;
    FigureValue difficulty;
    FigureValue winPercent;
    FigureValue playerSeconds;
    FigureValue playerFuelLeft;
};

struct Solution;

Figures figureTable();

/// All that is worked out about one planet. A copy that adds `reach` is the second stage, and one that
/// adds `solution` the third.
class PlanetStudy final : public Study {
public:
    explicit PlanetStudy(const Planet& planet, const Job& job = {});
    PlanetStudy(std::shared_ptr<const Level> studied, const Job& job);

    /// The same, with the slow part done.
    PlanetStudy withReach(const Job& job = {}) const;

    Figures figures() const override { return figureTable(); }
    void addDetails(json::Draft& summary, const SummaryOptions& options) const override;
    std::optional<json::Draft> probe(Vec2 point) const override;
    bool hasTrialResult() const override { return solution != nullptr; }

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Solids> terrain;  ///< With all doors shut.
    std::shared_ptr<const Senses> senses;
    std::shared_ptr<const Reach> reach;  ///< Null in the first stage.
    /// For the next reach to repair. In the first stage it is of an earlier state, if there is one.
    std::optional<Roadmap> roadmap;

    RouteFigures route;
    std::shared_ptr<const Solution> solution;  ///< Null without a trial.
    TrialFigures flown;

private:
    RouteFigures measureRoute(const Job& job) const;
    /// None where that is not known.
    std::optional<bool> has(std::optional<Route> Reach::*way) const;
};

}  // namespace slipway::planet
