#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/base/save_file.h"
#include "core/geometry/direction.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// The whole process, on a folder of the three kinds at their usual sizes.
void runOnFleet(benchmark::State& state, const QStringList& arguments) {
    const std::array texts{bench::designOf("airship", 1)->text(), bench::designOf("submarine", 1)->text(),
                           bench::designOf("planet", 1)->text()};
    const QTemporaryDir folder;
    for (std::size_t i = 0; i < static_cast<std::size_t>(state.range(0)); ++i)
        saveFile(toPath(folder.filePath(QString("%1.json").arg(i))), texts.at(i % texts.size()));
    while (state.KeepRunning())
        state.counters["MiB"] = bench::runToEnd(bench::slipwayProgram(), arguments, folder.path());
    state.counters["written"] =
        static_cast<double>(QDir(folder.filePath("out")).entryList(QDir::Files).size());
}

void fleetCheck(benchmark::State& state) {
    runOnFleet(state, {"check", ".", "--quick", "--format", "json"});
}

void fleetBake(benchmark::State& state) {
    runOnFleet(state, {"bake", ".", "--force", "-o", "out"});
}

/// One rough rock with that many round caves, whose outlines have 50,000 points together.
void svgImport(benchmark::State& state) {
    const auto caves = static_cast<int>(state.range(0));
    const int pointsEach = 50'000 / (caves + 1);
    std::string path;
    const auto addLoop = [&](Vec2 center, double radius) {
        for (int i = 0; i < pointsEach; ++i) {
            const Vec2 point =
                center + Direction::fromDegrees(360.0 * i / pointsEach).unit() * (radius + 0.3 * std::sin(i));
            path += fmt::format("{}{:.3f} {:.3f}", i == 0 ? 'M' : 'L', point.x, point.y);
        }
        path += 'z';
    };
    addLoop({}, 1000);
    for (int cave = 0; cave < caves; ++cave) addLoop(Tile{cave % 23 - 11, cave / 23 - 11}.corner() * 50, 20);
    const QTemporaryDir folder;
    saveFile(toPath(folder.filePath("a.svg")), "<svg><path fill-rule='evenodd' d='" + path + "'/></svg>");
    while (state.KeepRunning())
        bench::runToEnd(bench::slipwayProgram(),
                        {"import", "a.svg", "--as", "planet", "--force", "-o", "a.json"}, folder.path());
    if (!QFile::exists(folder.filePath("a.json"))) state.SkipWithError("The drawing was refused.");
}

void checkProcess(benchmark::State& state, const char* kind) {
    const QTemporaryDir folder;
    saveFile(toPath(folder.filePath("a.json")),
             bench::designOf(kind, static_cast<int>(state.range(0)))->text());
    while (state.KeepRunning())
        bench::runToEnd(bench::slipwayProgram(), {"check", "a.json", "--quick"}, folder.path());
}

void bothSizes(benchmark::internal::Benchmark* run) {
    run->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(7);
}

BENCHMARK_CAPTURE(checkProcess, airship, "airship")->Apply(bothSizes);
BENCHMARK_CAPTURE(checkProcess, submarine, "submarine")->Apply(bothSizes);
BENCHMARK_CAPTURE(checkProcess, planet, "planet")->Apply(bothSizes);
BENCHMARK(fleetBake)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(svgImport)->Arg(0)->Arg(20)->Arg(499)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);
BENCHMARK(fleetCheck)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace slipway
