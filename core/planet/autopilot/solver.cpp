#include "core/planet/autopilot/solver.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/planet/autopilot/itineraries.h"
#include "core/planet/autopilot/search.h"

namespace slipway::planet {
namespace {

// What an effort of 1 allows, on a planet of the usual size.
constexpr double framesOfSearch = 2e6;
constexpr double framesOfPlayer = 2e6;
constexpr int flightsOfPlayer = 40;
constexpr std::size_t chartValues = 1'200'000;

/// The chart and the player get no more beyond this effort.
constexpr int mostUsefulEffort = 5;

// The speeds that fuel is planned for, as multiples of the ship's natural one.
constexpr double autopilotSpeed = 3;
constexpr double playerSpeed = 2.4;
constexpr double crawlingSpeed = 1.8;

constexpr std::size_t mostWinsKept = 6;

/// In usual frames, for each frame.
constexpr double weightOfCreature = 2;

/// How many usual frames one of this planet costs. A budget that went by the clock would not repeat.
double weightOfFrame(const Chart& chart) {
    const Course& course = chart.course;
    const auto doors = std::ranges::count_if(course.level->planet.components,
                                             [](const Component& each) { return each.door.has_value(); });
    const double things = static_cast<double>(course.posts.size()) / 25 + static_cast<double>(doors) / 25 +
                          static_cast<double>(course.pods.size() + course.targets.size()) / 80 +
                          static_cast<double>(course.pedestals.size()) / 300;
    // A coarse map leaves more to the exact tests.
    const double coarseness = std::clamp(chart.rock()->lattice().step() / *course.ship.radius, 1.0, 4.0);
    return std::max(0.5 + things, 1.0) * coarseness +
           weightOfCreature * static_cast<double>(course.bestiary.natives.size());
}

bool isShortOfFuel(const SortieResult& nearest, const Flight& flight) {
    constexpr double fumesShare = 0.02;
    return nearest.ranDry || flight.last().fuel < fumesShare * *flight.course().ship.fuel;
}

std::string troubleAmong(const std::vector<Wreck>& wrecks) {
    const auto count = [&](Wreck::Cause cause) { return std::ranges::count(wrecks, cause, &Wreck::cause); };
    using enum Wreck::Cause;
    if (wrecks.empty()) return "it finds no way on";
    if (count(Shot) > count(ShipCrashed) + count(OrbCrashed)) return "most of its flights are shot down";
    return count(OrbCrashed) > count(ShipCrashed) ? "the orb mostly hits a wall"
                                                  : "most of its flights crash";
}

class Solver {
public:
    Solver(const PlanetStudy& study, const SolveOptions& options, const Job& job)
        : study_(study), options_(options), job_(job), team_(options.threads) {
        solution_.wins = options.wins;
    }

    Solution run(const OnVerdict& onVerdict) {
        try {
            findVerdict();
        } catch (const CannotTry& cause) {
            solution_.reason = cause.what();
        }
        if (!solution_.isWon() && !options_.argument.empty()) {
            solution_.verdict = Solution::Verdict::Unwinnable;
            solution_.reason = options_.argument;
        }
        if (!staleProof_.empty()) {
            solution_.proof = Solution::Proof::OutOfDate;
            // Beside a win it is the news.
            solution_.reason = solution_.isWon() ? staleProof_ + ' ' + solution_.reason
                                                 : solution_.reason + ' ' + staleProof_;
        }
        if (solution_.isWon() && options_.measuresDifficulty && study_.reach->wayOut) {
            solution_.awaitsDifficulty = true;
            if (onVerdict) onVerdict(solution_);
            measureDifficulty();
            solution_.awaitsDifficulty = false;
        }
        return solution_;
    }

private:
    void findVerdict() {
        if (trySavedProof() || !options_.argument.empty()) return;
        if (tryEarlierWins()) {
            solution_.reason = "A flight that won before still wins.";
        } else if (solution_.failure) {
            stopAtFailure();
        } else if (!study_.reach->wayOut) {
            course_.emplace(study_.level, Replay());  // If it cannot be flown, this says why.
            solution_.reason = "The autopilot did not fly, since no way to the orb and out is known.";
        } else {
            search();
        }
    }

    void stopAtFailure() {
        const Flight& flight = *(solution_.flight = solution_.failure);
        solution_.reason = fmt::format("A script failed after {}. {}", spellTime(flight.lastFrame()),
                                       asSentence(flight.course().describeEnding(flight.last())));
    }

    /// By the real game. A win is kept.
    bool tryReplay(const Replay& replay) {
        const auto flight = std::make_shared<const Flight>(study_.level, replay, Job{job_.stop});
        lastFlown_ = flight;
        if (flight->last().outcome == Outcome::Failed && !solution_.failure) solution_.failure = flight;
        if (flight->last().outcome != Outcome::Escaped) return false;
        solution_.verdict = Solution::Verdict::Winnable;
        solution_.flight = flight;
        solution_.progress = 1;
        std::vector<Replay>& wins = solution_.wins;
        std::erase_if(
            wins, [&](const Replay& win) { return win.seed == replay.seed && win.inputs == replay.inputs; });
        wins.insert(wins.begin(), replay);
        wins.resize(std::min(wins.size(), mostWinsKept));
        return true;
    }

    /// Undo may bring back a planet that took a long search.
    bool tryEarlierWins() {
        std::shared_ptr<const Flight> newest;
        for (const Replay& win : options_.wins) {
            if (tryReplay(win)) return true;
            if (!newest) newest = lastFlown_;
        }
        if (newest) lastFlown_ = newest;
        return false;
    }

    bool trySavedProof() {
        const SavedProof& saved = options_.saved;
        staleProof_ = saved.problem;
        if (!saved.replay) return false;
        if (tryReplay(*saved.replay)) {
            solution_.proof = Solution::Proof::Saved;
            solution_.reason = fmt::format("The saved proof {} wins.", quote(saved.fileName));
        } else {
            const std::string ending = lastFlown_->course().describeEnding(lastFlown_->last());
            staleProof_ = fmt::format("{} does not win. After {}: {}", quote(saved.fileName),
                                      spellTime(lastFlown_->lastFrame()),
                                      ending.empty() ? "It ends in mid-flight." : ending);
        }
        return solution_.isWon();
    }

    /// False if the chart shows no way.
    bool planRoutes() {
        if (!chart_) {
            const std::size_t mostValues =
                chartValues * static_cast<std::size_t>(std::min(options_.effort, mostUsefulEffort));
            course_.emplace(study_.level, Replay());
            chart_.emplace(*course_, *study_.reach, mostValues, job_);
            course_->useMap(chart_->rock());
            routes_ = guidesToTry(*chart_, *study_.reach, mostValues);
            if (!routes_.empty()) solution_.guide = routes_.front();
        }
        return !routes_.empty();
    }

    /// The first route, with the pods that it takes at that speed.
    Guide fueledRoute(double speed) {
        if (!fuel_) fuel_.emplace(*chart_, routes_.front());
        return chart_->guideFor(fuel_->itineraryAt(speed * Scale(*course_).speed)).value_or(routes_.front());
    }

    std::vector<Guide> guidesForSearch() {
        std::vector<Guide> guides;
        const auto add = [&](const Guide& guide) {
            if (std::ranges::count(guides, guide.itinerary(), &Guide::itinerary) == 0)
                guides.push_back(guide);
        };
        add(fueledRoute(autopilotSpeed));
        add(fueledRoute(crawlingSpeed));
        std::ranges::for_each(routes_, add);
        return guides;
    }

    void search() {
        if (!planRoutes() && study_.level->hasUnjudgedDoors()) {
            solution_.reason =
                "The autopilot did not fly, since its chart shows no way with the doors as they end up. See "
                "that each opens far enough, and that none shuts the way.";
            return;
        }
        if (routes_.empty()) {
            solution_.reason =
                "The autopilot did not fly, since its chart of the planet shows no way. The planet is too "
                "large for it, or the way too tight.";
            return;
        }
        Replay lead = lastFlown_ ? lastFlown_->replay() : Replay{.seed = options_.seed};
        lead.planet = study_.level->planet.title();
        const auto budget =
            static_cast<std::int64_t>(options_.effort * framesOfSearch / weightOfFrame(*chart_));
        SortieResult nearest = searchForWin(*course_, guidesForSearch(), lead, budget, team_, job_);
        nearest.best.isByAutopilot = true;
        solution_.framesSearched = nearest.frames;
        if (tryReplay(nearest.best)) {
            solution_.reason = "The autopilot found this flight.";
            return;
        }
        if (solution_.failure) return stopAtFailure();
        solution_.flight = lastFlown_;
        solution_.progress = std::min(nearest.progress, 0.99);
        solution_.lacksFuel = isShortOfFuel(nearest, *lastFlown_);
        solution_.wrecks =
            solution_.lacksFuel
                ? std::vector<Wreck>{{lastFlown_->last().ship.position, Wreck::Cause::OutOfFuel}}
                : nearest.wrecks;
        solution_.reason =
            nearest.isWin
                ? "The flight that the autopilot found did not win when it was replayed."
                : fmt::format("The autopilot got {:.0f}% of the way, where {}.",
                              std::floor(100 * solution_.progress),
                              solution_.lacksFuel ? "its fuel runs out" : troubleAmong(nearest.wrecks));
    }

    void measureDifficulty() {
        if (!planRoutes()) return;
        const int effort = std::min(options_.effort, mostUsefulEffort);
        solution_.difficulty = Difficulty::measure(
            *course_, fueledRoute(playerSpeed), static_cast<std::size_t>(effort) * flightsOfPlayer,
            static_cast<std::int64_t>(options_.effort * framesOfPlayer / weightOfFrame(*chart_)), team_,
            job_);
        if (!solution_.difficulty || !solution_.difficulty->failure) return;
        tryReplay(*solution_.difficulty->failure);
        solution_.difficulty.reset();
    }

    const PlanetStudy& study_;
    const SolveOptions& options_;
    const Job& job_;
    Team team_;

    Solution solution_;
    std::string staleProof_;  ///< A sentence, if there is a saved proof that is none.
    std::shared_ptr<const Flight> lastFlown_;

    std::optional<Course> course_;
    std::optional<Chart> chart_;
    std::vector<Guide> routes_;
    std::optional<FuelPlanner> fuel_;
};

}  // namespace

Solution solve(const PlanetStudy& study, const SolveOptions& options, const Job& job,
               const OnVerdict& onVerdict) {
    SLIPWAY_EXPECT(study.reach);
    return Solver(study, options, job).run(onVerdict);
}

}  // namespace slipway::planet
