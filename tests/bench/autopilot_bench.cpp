#include <QApplication>
#include <QTemporaryDir>
#include <QThread>
#include <chrono>

#include <benchmark/benchmark.h>

#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/planet/autopilot/itineraries.h"
#include "core/planet/autopilot/search.h"
#include "core/planet/autopilot/solver.h"
#include "core/planet/kind.h"
#include "core/planet/rules/proof_rule.h"
#include "core/planet/rules/rules.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "tests/bench/stage.h"
#include "tests/support/caves.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

using Clock = std::chrono::steady_clock;

double msSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

PlanetStudy studyOfCave(std::uint32_t seed) {
    const Snapshot cave = readAs(kind(), json::parse(test::generatedCave(seed)));
    return PlanetStudy(static_cast<const Planet&>(*cave)).withReach();
}

/// The search alone, on the first 30 caves, for at most a million frames each.
void autopilotFrames(benchmark::State& state) {
    Team team(static_cast<std::size_t>(state.range(0)));
    const Job job;
    double ms = 0;
    double frames = 0;
    for (std::uint32_t seed = 1; state.KeepRunning(); ++seed) {
        const PlanetStudy study = studyOfCave(seed);
        Course course(study.level, {});
        Chart chart(course, *study.reach, 1'000'000, job);
        course.useMap(chart.rock());
        const std::vector<Guide> guides = guidesToTry(chart, *study.reach, 0);
        const auto start = Clock::now();
        frames += static_cast<double>(searchForWin(course, guides, {}, 1'000'000, team, job).frames);
        ms += msSince(start);
    }
    state.counters["ns"] = 1e6 * ms / frames;
}

/// The starter is the last.
Snapshot sampleOrStarter(const benchmark::State& state) {
    std::vector<Snapshot> designs = samplesOf(kind());
    designs.push_back(starterOf(kind()));
    return designs.at(static_cast<std::size_t>(state.range(0)));
}

/// From the design to a win that the game has flown, on one core.
void autopilotWin(benchmark::State& state) {
    const Snapshot design = sampleOrStarter(state);
    while (state.KeepRunning()) {
        if (!solve(PlanetStudy(static_cast<const Planet&>(*design)).withReach(),
                   {.measuresDifficulty = false})
                 .isWon())
            state.SkipWithError("not won");
    }
}

/// From an edit in the window until that shows the win again.
void autopilotAfterEdit(benchmark::State& state) {
    const bench::Stage stage(sampleOrStarter(state));
    auto& editor = dynamic_cast<PlanetEditor&>(stage.page().editor());
    bench::Stage::time(state, [&] {
        editor.edit("Describe", [](Planet& planet) { planet.description += '.'; });
        while (!editor.planetScene().currentSolution())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (editor.planetScene().solution()->framesSearched > 0) state.SkipWithError("searched again");
        QApplication::processEvents();
    });
}

constexpr std::uint32_t hopelessCave = 50;

/// A repaint, or an edit until its overlays are painted: with the autopilot at rest (0), or in mid-search
/// (1).
void autopilotBeside(benchmark::State& state, bool isEdit) {
    const bench::Stage stage(readAs(kind(), json::parse(test::generatedCave(hopelessCave))));
    Session& session = stage.page().session();
    const auto waitFor = [](const auto& isDone) {
        while (!isDone()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    while (state.KeepRunning()) {
        state.PauseTiming();
        if (state.range(0) == 0) {
            waitFor([&] { return !session.isAnalyzing() && !session.isTrying(); });
        } else {
            session.checkAgain(Trials::Full);
            waitFor([&] { return session.isTrying(); });
        }
        QThread::msleep(200);
        QApplication::processEvents();
        state.ResumeTiming();
        if (isEdit) session.edit<Planet>("Describe", [](Planet& planet) { planet.description += '.'; });
        waitFor([&] { return session.report().document == session.document(); });
        stage.page().canvas().repaint();
    }
}

/// At the effort of `solve`, on all cores. It takes minutes. The search was tuned on the first 100 caves, so
/// these are the next.
void autopilotCaves(benchmark::State& state) {
    for (std::uint32_t seed = 101; state.KeepRunning(); ++seed) {
        const PlanetStudy study = studyOfCave(seed);
        SolveOptions options{.measuresDifficulty = false,
                             .argument = argumentOfLoss(study, checkRules(study, {}))};
        const auto start = Clock::now();
        const bool isBrief = solve(study, options).isWon();
        state.counters["longest_brief_ms"] =
            std::max<double>(state.counters["longest_brief_ms"], msSince(start));
        state.counters["not_won_briefly"] += isBrief ? 0 : 1;
        options.effort = fullEffort;
        options.threads = coreCount();
        state.counters["unknown"] +=
            !isBrief && solve(study, options).verdict == Solution::Verdict::Unknown ? 1 : 0;
    }
}

/// The whole process, on a cave that uses up all the effort.
void autopilotInVain(benchmark::State& state) {
    const QTemporaryDir folder;
    saveFile(toPath(folder.filePath("a.json")), test::generatedCave(hopelessCave));
    while (state.KeepRunning())
        state.counters["MiB"] = bench::runToEnd(bench::slipwayProgram(), {"solve", "a.json"}, folder.path());
}

/// What plain `check` takes beyond `check --quick`.
void autopilotInCheck(benchmark::State& state) {
    const Snapshot design = tunnel(static_cast<int>(state.range(0))).clone();
    while (state.KeepRunning()) {
        std::optional<Clock::time_point> start;
        const auto listen = [&](const Report& report) {
            if (report.isComplete && !start) start = Clock::now();
        };
        Analysis::run(design, {}, listen, {.trials = Trials::Brief, .wantsFigures = false});
        state.counters["trial_ms"] = msSince(start.value());
    }
}

void inMs(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(autopilotFrames)->Arg(1)->Arg(2)->Apply(inMs)->Iterations(30);
BENCHMARK(autopilotWin)->DenseRange(0, 5)->Apply(inMs)->Iterations(3);
BENCHMARK(autopilotAfterEdit)->DenseRange(0, 5)->Apply(inMs)->Iterations(20);
BENCHMARK_CAPTURE(autopilotBeside, paint, false)->Arg(0)->Arg(1)->Apply(inMs)->Iterations(20);
BENCHMARK_CAPTURE(autopilotBeside, edit, true)->Arg(0)->Arg(1)->Apply(inMs)->Iterations(20);
BENCHMARK(autopilotInCheck)->Arg(100)->Arg(500)->Arg(5000)->Arg(50'000)->Apply(inMs)->Iterations(1);
BENCHMARK(autopilotInVain)->Apply(inMs)->Iterations(1);
BENCHMARK(autopilotCaves)->Apply(inMs)->Iterations(100);

}  // namespace

}  // namespace slipway::planet
