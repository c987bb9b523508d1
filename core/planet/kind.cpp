#include "core/planet/kind.h"

#include "core/base/low_priority.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/edit/handling.h"
#include "core/planet/exchange/bake.h"
#include "core/planet/exchange/inventory.h"
#include "core/planet/exchange/map_exchange.h"
#include "core/planet/exchange/merging.h"
#include "core/planet/model/format.h"
#include "core/planet/rules/proof_rule.h"
#include "core/planet/rules/rules.h"
#include "core/planet/rules/script_rules.h"

namespace slipway::planet {
namespace {

std::shared_ptr<const PlanetStudy> withSolution(PlanetStudy study, const Solution& solution) {
    study.solution = std::make_shared<const Solution>(solution);
    study.flown = solution.figures();
    return std::make_shared<const PlanetStudy>(std::move(study));
}

/// For one whose figures may be waiting for a trial that will not come.
std::shared_ptr<const PlanetStudy> withoutTrial(PlanetStudy study) {
    study.flown = TrialFigures();
    return std::make_shared<const PlanetStudy>(std::move(study));
}

Alerts alertsOfTrial(const PlanetStudy& flown, Trials trials) {
    Alerts alerts = flown.solution->failure ? checkFailure(*flown.solution->failure)
                                            : checkProof(*flown.solution, trials);
    std::ranges::move(checkTrialRequirements(flown), std::back_inserter(alerts));
    return alerts;
}

void runTrial(const std::shared_ptr<const PlanetStudy>& study, Alerts alerts, Analysis& analysis) {
    const TrialOrder& order = analysis.order();
    const auto* earlier = dynamic_cast<const PlanetStudy*>(order.earlier.get());
    const SolveOptions options{
        .effort = order.trials == Trials::Full ? fullEffort : 1,
        .threads = order.threads,
        .measuresDifficulty = order.wantsFigures || study->level->planet.requiresTrial(),
        .saved = SavedProof::beside(order.file, study->level->planet.project->files()),
        .wins = earlier && earlier->solution ? earlier->solution->wins : std::vector<Replay>(),
        .argument = argumentOfLoss(*study, alerts)};
    std::ranges::move(checkProofFile(options.saved), std::back_inserter(alerts));

    // These alerts wait for the trial, which mostly has nothing to fly then, and may prove them too harsh.
    if (std::ranges::any_of(alerts, deniesAWin)) {
        const Solution solution = solve(*study, options, analysis.job());
        for (Alert& alert : alerts) {
            if (solution.isWon() && deniesAWin(alert)) alert.severity = Severity::Warning;
        }
        const auto flown = withSolution(*study, solution);
        std::ranges::move(alertsOfTrial(*flown, order.trials), std::back_inserter(alerts));
        return analysis.finish(order.wantsWarnings ? flown : study, std::move(alerts));
    }

    analysis.finishRules(study, std::move(alerts));
    const auto fly = [&] {
        const Solution solution = solve(*study, options, analysis.job(), [&](const Solution& won) {
            analysis.reportTrial(withSolution(*study, won), {}, false);
        });
        const auto flown = withSolution(*study, solution);
        analysis.reportTrial(flown, alertsOfTrial(*flown, order.trials), true);
    };
    order.givesWay ? runAtLowPriority(fly) : fly();
}

std::shared_ptr<const PlanetStudy> studyOf(const Planet& planet, Analysis& analysis) {
    const TrialOrder& order = analysis.order();
    const auto senses = std::make_shared<PlanetStudy>(planet, analysis.job());
    if (const auto before = std::dynamic_pointer_cast<const PlanetStudy>(order.previous.lock()))
        senses->roadmap = before->roadmap;
    if (order.trials != Trials::None && order.wantsWarnings)
        senses->flown = TrialFigures(FigureValue::pending());
    if (planet.vertices.size() > mostVerticesForLiveReach) analysis.publish(senses);
    return std::make_shared<const PlanetStudy>(senses->withReach(analysis.job()));
}

/// In a drag the window works out the senses by itself, and those come first.
std::shared_ptr<const PlanetStudy> studyGivingWay(const Planet& planet, Analysis& analysis) {
    std::shared_ptr<const PlanetStudy> study;
    runAtLowPriority([&] { study = studyOf(planet, analysis); });
    return study;
}

void analyze(const Snapshot& document, Analysis& analysis) {
    const auto& planet = static_cast<const Planet&>(*document);
    const bool hasTrial = analysis.order().trials != Trials::None;
    const auto study =
        analysis.order().isInDrag ? studyGivingWay(planet, analysis) : studyOf(planet, analysis);
    analysis.publish(study);
    Alerts alerts = checkRules(*study, analysis.job());
    const bool canFly =
        std::ranges::none_of(alerts, [](const Alert& alert) { return alert.rule == entityScriptRule.id; });
    if (hasTrial && canFly &&
        (analysis.order().wantsWarnings || study->level->hasScripts() ||
         std::ranges::any_of(alerts, deniesAWin)))
        return runTrial(study, std::move(alerts), analysis);
    const auto unflown = canFly ? study : withoutTrial(*study);
    std::ranges::move(checkTrialRequirements(*unflown), std::back_inserter(alerts));
    analysis.finish(unflown, std::move(alerts));
}

const Exchange& exchange() {
    static constexpr Exchange planets{.fill = fillFromMap, .drain = drainToMap};
    return planets;
}

}  // namespace

const Kind& kind() {
    static constexpr Kind planet{
        .id = "planet",
        .fileEnding = ".planet.json",
        .itemHolder = DeclaredProperty::Holder::Entity,
        .itemsKey = "entities",
        .recognizes = isPlanet,
        .isSureOf = isSurelyPlanet,
        .read = readPlanet,
        .sections = [] { return std::vector<const CatalogSection*>{&classSection()}; },
        .layouts = layouts,
        .analyze = analyze,
        .rules = allRules,
        .figures = figureTable,
        .inventory = inventoryOf,
        .bake = bake,
        .exchange = exchange,
        .handling = planetHandling,
        .merging = merging,
        .proofPath = proofPathFor,
    };
    return planet;
}

const Kind& Planet::kind() const {
    return planet::kind();
}

}  // namespace slipway::planet
