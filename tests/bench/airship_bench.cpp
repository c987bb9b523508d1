#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#ifdef SLIPWAY_HAS_LIBTCOD
#include <libtcod/path.h>
#endif

#include "core/airship/analysis/study.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"

namespace slipway::airship {
namespace {

constexpr Tile goal{1, 1};

float msToCross(const DeckPlan& plan, Tile tile) {
    return static_cast<float>(plan.msToCross(tile));
}

/// A peer's time counts only if it finds the same field.
template <class MsAt>
void requireSameField(benchmark::State& state, const DeckPlan& plan, const MsAt& msAt) {
    const TravelField field(plan, std::array{goal});
    const auto differs = [&](Tile tile) {
        return field.msAt(tile) && std::abs(msAt(tile) - *field.msAt(tile)) > 0.5;
    };
    if (anyTile(plan.tiles(), differs)) state.SkipWithError("The fields differ.");
}

void fieldBySlipway(benchmark::State& state) {
    const auto ship = crowdedShip(bench::sizeOf(state));
    const DeckPlan plan(*ship);
    while (state.KeepRunning()) benchmark::DoNotOptimize(TravelField(plan, std::array{goal}));
}

/// With its fastest graph and variant, and the graph built outside the timing.
void fieldByBoostGraph(benchmark::State& state) {
    struct Step {
        float ms;
    };
    const auto ship = crowdedShip(bench::sizeOf(state));
    const DeckPlan plan(*ship);
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    std::vector<Step> steps;
    for (const Tile tile : plan.tiles()) {
        for (const Side side : allSides) {
            if (!plan.canStep(tile, side)) continue;
            edges.emplace_back(plan.cells().indexOf(tile), plan.cells().indexOf(tile + offsetOf(side)));
            steps.push_back({msToCross(plan, tile + offsetOf(side))});
        }
    }
    std::vector<float> ms(plan.tiles().size.area());
    const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step> graph(
        boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(), ms.size());
    while (state.KeepRunning()) {
        boost::dijkstra_shortest_paths_no_color_map(
            graph, plan.cells().indexOf(goal),
            boost::weight_map(get(&Step::ms, graph)).distance_map(ms.data()));
    }
    requireSameField(state, plan, [&](Tile tile) { return ms[plan.cells().indexOf(tile)]; });
}

#ifdef SLIPWAY_HAS_LIBTCOD
void fieldByLibtcod(benchmark::State& state) {
    const auto ship = crowdedShip(bench::sizeOf(state));
    DeckPlan plan(*ship);
    // In hundreds of ms: libtcod rounds each cost to a hundredth, and adds them up as integers.
    const auto cost = [](int fromX, int fromY, int toX, int toY, void* data) {
        const auto& deck = *static_cast<const DeckPlan*>(data);
        const Side side = toX < fromX   ? Side::Left
                          : toX > fromX ? Side::Right
                          : toY < fromY ? Side::Up
                                        : Side::Down;
        return deck.canStep({fromX, fromY}, side) ? msToCross(deck, {toX, toY}) / 100 : 0;
    };
    const std::unique_ptr<TCOD_Dijkstra, void (*)(TCOD_dijkstra_t)> search(
        TCOD_dijkstra_new_using_function(ship->size().width, ship->size().height, cost, &plan, 0),
        TCOD_dijkstra_delete);
    while (state.KeepRunning()) TCOD_dijkstra_compute(search.get(), goal.x, goal.y);
    requireSameField(state, plan, [&](Tile tile) {
        return 100 * TCOD_dijkstra_get_distance(search.get(), tile.x, tile.y);
    });
}

#else
void fieldByLibtcod(benchmark::State& state) {
    state.SkipWithError("libtcod is not installed.");
}
#endif

/// The data of every overlay at once.
void airshipStudy(benchmark::State& state) {
    const auto ship = crowdedShip(bench::sizeOf(state));
    while (state.KeepRunning()) benchmark::DoNotOptimize(AirshipStudy(ship));
}

void airshipDrag(benchmark::State& state, const char* overlay) {
    bench::Stage stage(crowdedShip(bench::sizeOf(state)));
    stage.turnOn("Select");
    stage.turnOn(overlay);
    stage.timeDrag(state, goal.center(), Tile{4, 3}.center(), Tile{5, 3}.center());
}

void airshipStretch(benchmark::State& state) {
    bench::Stage stage(crowdedShip(bench::sizeOf(state)));
    stage.turnOn("Stretch");
    stage.timeDrag(state, {30, 5.5}, {33, 5.5}, {34, 5.5});
}

void fieldSizes(benchmark::internal::Benchmark* run) {
    run->Args({200, 60})->Args({512, 512})->Unit(benchmark::kMillisecond);
}

void shipSizes(benchmark::internal::Benchmark* run) {
    run->Args({60, 20})->Args({200, 60})->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(200);
}

BENCHMARK(fieldBySlipway)->Apply(fieldSizes);
BENCHMARK(fieldByBoostGraph)->Apply(fieldSizes);
BENCHMARK(fieldByLibtcod)->Apply(fieldSizes);
BENCHMARK(airshipStudy)->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, travel, "Travel")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, supply, "Supply")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, fire, "Fire")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, traffic, "Traffic")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, critical, "Critical")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, guns, "Guns")->Apply(shipSizes);
BENCHMARK_CAPTURE(airshipDrag, hits, "Hits")->Apply(shipSizes);
BENCHMARK(airshipStretch)->Apply(shipSizes);

}  // namespace
}  // namespace slipway::airship
