#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "core/base/save_file.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// The whole process, on a folder of the three kinds at their usual sizes.
void fleetCheck(benchmark::State& state) {
    const std::array texts{bench::designOf("airship", 1)->text(), bench::designOf("submarine", 1)->text(),
                           bench::designOf("planet", 1)->text()};
    const QTemporaryDir folder;
    for (std::size_t i = 0; i < static_cast<std::size_t>(state.range(0)); ++i)
        saveFile(toPath(folder.filePath(QString("%1.json").arg(i))), texts.at(i % texts.size()));
    while (state.KeepRunning())
        state.counters["MiB"] = bench::runToEnd(bench::slipwayProgram(),
                                                {"check", ".", "--quick", "--format", "json"}, folder.path());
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
BENCHMARK(fleetCheck)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace slipway
