#include "core/airship/analysis/hits.h"
#include "core/airship/battle/reasons.h"
#include "core/airship/edit/arranging.h"
#include "core/airship/kind.h"
#include "core/document/load.h"
#include "core/json/write.h"
#include "tests/airship/small_ships.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"

namespace slipway::airship {
namespace {

std::shared_ptr<const Airship> sampleAirship(std::size_t index) {
    return std::static_pointer_cast<const Airship>(samplesOf(kind()).at(index));
}

void hitsOfAll(benchmark::State& state) {
    const AirshipStudy study(crowdedShip(bench::sizeOf(state)));
    while (state.KeepRunning()) {
        if (!HitStudy(study).lossOfEach().back()) state.SkipWithError("Some modules were left out.");
    }
}

void duelsOfFrigate(benchmark::State& state) {
    const auto resultOn = [ship = sampleAirship(2)](std::size_t threads) {
        const auto frigate = std::make_shared<const Warship>(ship);
        const Matchup matchup(frigate, frigate);
        return json::write(summaryOf(matchup, Series(matchup, {.runs = 200, .threads = threads})));
    };
    const std::string onOne = resultOn(1);
    while (state.KeepRunning()) {
        if (resultOn(2) != onOne) state.SkipWithError("One core gives another result.");
    }
}

/// The five samples, and then a full grid of 60 x 20.
void arrangeAnew(benchmark::State& state) {
    const auto index = static_cast<std::size_t>(state.range(0));
    const auto ship = index < 5 ? sampleAirship(index) : crowdedShip({60, 20});
    while (state.KeepRunning()) benchmark::DoNotOptimize(Arrangement(ship, Arranging::Anew));
}

void arrangeAgainstAll(benchmark::State& state) {
    double worst = 0;
    double compared = 0;
    while (state.KeepRunning()) {
        for (unsigned seed = 100; seed < 140; ++seed) {
            const auto ship = looseRooms(seed, seed % 2 == 0 ? Size{8, 3} : Size{6, 4});
            const std::optional<int> fewest = fewestTilesFor(*ship, 9);
            if (!fewest) continue;
            const Arrangement arrangement(ship, Arranging::Add);
            const AirshipStudy study(arrangement.ship);
            if (!study.read("supplyMs").meets({.most = ship->required("supplyMs")}) ||
                !study.read("fireMs").size())
                state.SkipWithError("An arrangement does not serve its rooms.");
            double tiles = 0;
            for (const std::size_t module : arrangement.added)
                tiles += static_cast<double>(arrangement.ship->itemRect(module).size.area());
            worst = std::max(worst, 100 * (tiles / *fewest - 1));
            ++compared;
        }
    }
    state.counters["worst_percent"] = worst;
    state.counters["ships"] = compared;
}

BENCHMARK(hitsOfAll)->Args({60, 20})->Args({200, 60})->Unit(benchmark::kMillisecond);
BENCHMARK(duelsOfFrigate)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);
BENCHMARK(arrangeAnew)->DenseRange(0, 5)->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(arrangeAgainstAll)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace slipway::airship
