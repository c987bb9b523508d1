#include <chrono>

#include "core/document/load.h"
#include "core/submarine/analysis/study.h"
#include "core/submarine/dive/dive.h"
#include "core/submarine/dive/flood.h"
#include "core/submarine/edit/stow.h"
#include "core/submarine/kind.h"
#include "core/submarine/model/placement.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"

namespace slipway::submarine {
namespace {

void timeCrushDepth(benchmark::State& state, const std::shared_ptr<const Submarine>& boat) {
    while (state.KeepRunning()) {
        const auto study = SubmarineStudy(boat).completed();
        state.counters["wall_tiles"] = static_cast<double>(study->hull->nodes.size());
        if (!study->collapse) state.SkipWithError("No room is dry.");
    }
}

void submarineCrushDepth(benchmark::State& state) {
    timeCrushDepth(state, compartmentedBoat(bench::sizeOf(state)));
}

/// 100 x 100 wall tiles round one small room.
void submarineSolidBlock(benchmark::State& state) {
    timeCrushDepth(state, edited(dynamic_cast<const Submarine&>(*blankOf(kind())), [](Submarine& boat) {
                       boat.walls = boat.walls.cleared({100, 100});
                       std::vector<Tile> walls;
                       for (const Tile tile : boat.tiles()) {
                           if (!TileRect{{48, 48}, {4, 4}}.contains(tile)) walls.push_back(tile);
                       }
                       boat.paint(walls, "hy80");
                   }));
}

/// From the design on, so with the formulas that come first.
void submarineCollapseDepth(benchmark::State& state) {
    const auto boat = compartmentedBoat(bench::sizeOf(state));
    while (state.KeepRunning()) {
        if (!SubmarineStudy(boat).completed()->dived(Trials::Brief)->sounding->collapseDepth())
            state.SkipWithError("The dive gave up.");
    }
}

/// A boat in trim, with an open door in each bulkhead and deck, is holed and goes down until it is crushed.
void submarineFlood(benchmark::State& state) {
    const SubmarineStudy study(edited(*compartmentedBoat(bench::sizeOf(state)), [](Submarine& boat) {
        const RoomMap map(boat.walls);
        for (const Tile tile : boat.walls.all()) {
            if ((tile.y % 7 == 5 || tile.x % 10 == 5) && passageThrough(tile, map))
                boat.items.append({.type = "door", .corner = tile, .isOpen = true});
        }
        stow(boat);
    }));
    double simulated = 0;
    const auto start = std::chrono::steady_clock::now();
    while (state.KeepRunning()) {
        const Flood flood = simulateFlood(study, {.tile = {15, 0}, .depth = 50, .area = 0.05});
        if (!flood.crushedSeconds) state.SkipWithError("It was not crushed.");
        simulated += flood.moments.back().seconds;
    }
    state.counters["ms_a_second"] =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() /
        simulated;
}

void submarineDive(benchmark::State& state) {
    const auto boat = compartmentedBoat(bench::sizeOf(state));
    while (state.KeepRunning()) benchmark::DoNotOptimize(simulateDive(SubmarineStudy(boat)));
}

void submarineDrag(benchmark::State& state) {
    bench::Stage stage(compartmentedBoat(bench::sizeOf(state)));
    stage.turnOn("Line");
    stage.timeDrag(state, Tile{15, 1}.center(), Tile{15, 6}.center(), Tile{16, 6}.center());
}

void submarineStretch(benchmark::State& state) {
    bench::Stage stage(compartmentedBoat(bench::sizeOf(state)));
    stage.turnOn("Stretch");
    stage.timeDrag(state, {25, 5.5}, {28, 5.5}, {29, 5.5});
}

void hullSizes(benchmark::internal::Benchmark* run) {
    run->Args({60, 14})->Args({200, 40})->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(submarineCrushDepth)->Apply(hullSizes);
BENCHMARK(submarineCollapseDepth)->Apply(hullSizes);
BENCHMARK(submarineFlood)->Apply(hullSizes);
BENCHMARK(submarineDrag)->Apply(hullSizes)->Iterations(200);
BENCHMARK(submarineStretch)->Apply(hullSizes)->Iterations(200);
BENCHMARK(submarineDive)->Args({60, 14})->Unit(benchmark::kMillisecond);
BENCHMARK(submarineSolidBlock)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace slipway::submarine
