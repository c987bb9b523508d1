#include <random>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <libtcod/path.h>

#include "core/airship/kind.h"
#include "core/airship/study.h"
#include "core/document/load.h"
#include "tests/bench/stage.h"

namespace slipway::airship {
namespace {

/// A full grid: a corridor on every third row and twelfth column, random rooms between, and guns at the ends.
/// Its first module is a fire point on (1, 1).
std::shared_ptr<const Airship> crowdedShip(const benchmark::State& state) {
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    constexpr std::array rooms{"coal_store", "ammo_store", "sick_bay", "quarters",   "fire_point",
                               "armor",      "barracks",   "bridge",   "cargo_hold", "lift_chamber"};
    std::mt19937 random(1);
    Grid<char> taken(size);
    return edited(dynamic_cast<const Airship&>(*blankOf(kind())), [&](Airship& ship) {
        ship.gridSize = size;
        const auto isPassage = [](Tile tile) { return tile.y % 3 == 0 || tile.x % 12 == 6; };
        const auto place = [&](const Module& module) {
            const TileRect rect{module.corner, ship.types.find(module.type)->size};
            const auto isInTheWay = [&](Tile tile) {
                return taken.valueOr(tile, 1) != 0 || (isPassage(tile) && module.type != "corridor");
            };
            if (anyTile(rect, isInTheWay)) return;
            for (const Tile tile : rect) taken[tile] = 1;
            ship.modules.append(module);
        };
        place({"fire_point", {1, 1}});
        for (int y = 2; y < size.height; y += 3) {
            place({"cannon", {0, y}, true});
            place({"cannon", {size.width - 2, y}});
        }
        for (const Tile tile : ship.tiles()) {
            place({rooms[random() % rooms.size()], tile});
            place({"corridor", tile});
        }
    });
}

constexpr Tile goal{1, 1};

float msToCross(const DeckPlan& plan, Tile tile) {
    return static_cast<float>(plan.paces()[plan.cells()[tile].pace].ms);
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
    const auto ship = crowdedShip(state);
    const DeckPlan plan(*ship);
    while (state.KeepRunning()) benchmark::DoNotOptimize(TravelField(plan, std::array{goal}));
}

/// With its fastest graph and variant, and the graph built outside the timing.
void fieldByBoostGraph(benchmark::State& state) {
    struct Step {
        float ms;
    };
    const auto ship = crowdedShip(state);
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

void fieldByLibtcod(benchmark::State& state) {
    const auto ship = crowdedShip(state);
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

/// The data of every overlay at once.
void airshipStudy(benchmark::State& state) {
    const auto ship = crowdedShip(state);
    while (state.KeepRunning()) benchmark::DoNotOptimize(AirshipStudy(ship));
}

void airshipDrag(benchmark::State& state, const char* overlay) {
    bench::Stage stage(crowdedShip(state));
    stage.turnOn("Select");
    stage.turnOn(overlay);
    stage.timeDrag(state, goal.center(), Tile{4, 3}.center(), Tile{5, 3}.center());
}

void fieldSizes(benchmark::internal::Benchmark* run) {
    run->Args({200, 60})->Args({512, 512})->Unit(benchmark::kMillisecond);
}

void shipSizes(benchmark::internal::Benchmark* run) {
    run->Args({60, 20})->Args({200, 60})->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(60);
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

}  // namespace
}  // namespace slipway::airship
