#include <future>
#include <random>

#include "core/check/analysis_runner.h"
#include "core/check/fleet_check.h"
#include "core/grid/grid_design.h"
#include "core/json/write.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/kind.h"
#include "core/standards/projects.h"
#include "tests/designs/frozen.h"

namespace slipway {
namespace {

/// Writes to what the snapshot before it shares with the runner's thread.
Snapshot nudged(const Snapshot& design, int by) {
    return edited(*design, [&](Document& copy) {
        if (auto* grid = dynamic_cast<GridDesign*>(&copy))
            grid->transform({.items = {0}}, TileTransform::shift({by, 0}));
        if (auto* world = dynamic_cast<planet::Planet*>(&copy))
            planet::transform(*world, {.vertices = {0}}, Affine::moving({by * 0.1, 0}));
    });
}

/// `./run races` runs this under ThreadSanitizer.
class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void theLastOfAStormOfRequestsIsFinishedAndNoneComesOutOfOrder() {
        for (const Kind* kind : test::everyKind()) {
            std::vector<Snapshot> requested;
            std::vector<Snapshot> reported;
            std::promise<void> finished;
            const Snapshot last = starterOf(*kind);
            const AnalysisRunner::Listener listener{[&](const Report& report) {
                                                        reported.push_back(report.document);
                                                        if (report.document == last && report.isComplete)
                                                            finished.set_value();
                                                    },
                                                    {},
                                                    [](const std::string& cause) { QFAIL(cause.c_str()); }};
            {
                AnalysisRunner runner;
                std::mt19937 random(1);
                Snapshot design = starterOf(*kind);
                for (int step = 0; step < 200; ++step) {
                    runner.request(requested.emplace_back(design = nudged(design, step % 2 == 0 ? 1 : -1)),
                                   {.isInDrag = random() % 2 == 0}, listener);
                    QVERIFY(!design->text().empty());
                    if (random() % 10 == 0) runner.cancel();
                    std::this_thread::sleep_for(std::chrono::microseconds(random() % 4000));
                }
                runner.request(requested.emplace_back(last), {}, listener);
                QVERIFY(finished.get_future().wait_for(std::chrono::minutes(2)) == std::future_status::ready);
                runner.request(requested.emplace_back(design->clone()), {},
                               listener);  // It ends while at work.
            }
            QVERIFY(std::ranges::is_sorted(
                reported, {}, [&](const Snapshot& each) { return std::ranges::find(requested, each); }));
        }
    }

    void aFleetIsCheckedOnManyThreads() {
        Fleet fleet{.projects = std::make_shared<Projects>(test::everyKind())};
        for (const Kind* kind : test::everyKind())
            fleet.paths.push_back(test::inProject("resources") / kind->id / "samples");
        QCOMPARE(checkFleet(fleet, [](const CheckedFile&) {}).text(), "15 files: 0 errors, 0 warnings");
    }

    void aTrialSharesItsWorkAmongThreads() {
        const Snapshot sample = samplesOf(planet::kind()).at(1);
        const auto figuresWith = [&](std::size_t threads) {
            return json::write(Analysis::run(sample, {}, {}, {.trials = Trials::Brief, .threads = threads})
                                   .study->summary({}));
        };
        const std::string alone = figuresWith(1);
        QVERIFY(alone.find("\"winnable\"") != std::string::npos);
        QCOMPARE(figuresWith(3), alone);
    }
};

SLIPWAY_SUITE(RunnerTest);

}  // namespace
}  // namespace slipway

#include "runner_test.moc"
