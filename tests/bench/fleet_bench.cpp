#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "widgets/editor/save_file.h"

namespace slipway {
namespace {

/// The whole process, on a folder of the three kinds at their usual sizes.
void fleetCheck(benchmark::State& state) {
    const std::array texts{airship::crowdedShip({60, 20})->text(),
                           submarine::compartmentedBoat({60, 14})->text(), planet::tunnel(500).text()};
    const QTemporaryDir folder;
    for (std::size_t i = 0; i < static_cast<std::size_t>(state.range(0)); ++i)
        saveFile(folder.filePath(QString("%1.json").arg(i)), texts.at(i % texts.size()));
    while (state.KeepRunning())
        state.counters["MiB"] =
            bench::runToEnd(bench::slipwayProgram(), {"check", ".", "--format", "json"}, folder.path());
}

BENCHMARK(fleetCheck)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

}  // namespace
}  // namespace slipway
