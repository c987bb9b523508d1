#include <QApplication>
#include <random>

#include <benchmark/benchmark.h>

#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/planet/arranging.h"
#include "core/planet/kind.h"
#include "core/planet/outlines.h"
#include "core/planet/placing.h"
#include "core/planet/study.h"
#include "tests/bench/stage.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

/// From 0 to 1, and the same with every standard library.
double chance(std::mt19937& random) {
    return static_cast<double>(random() % 1000) / 1000;
}

/// One rough tunnel that is closed at its far end, with a door, and a turret for each 100 vertices.
Planet tunnel(int vertices) {
    std::mt19937 random(1);
    const int columns = (vertices - 4) / 2;
    const auto wall = [&](int x, double side) {
        return Vec2{x * 0.5, 6 * std::sin(x * 0.05) + side * (2 + chance(random) / 2)};
    };
    Polygon outline{{0, -15}, {columns * 0.5 + 5, -15}, {columns * 0.5 + 5, 15}, {0, 15}};
    for (int x = 0; x < columns; ++x) outline.push_back(wall(x, 1));
    for (int x = columns; x-- > 0;) outline.push_back(wall(x, -1));

    Planet planet = dynamic_cast<const Planet&>(*blankOf(kind()));
    addComponent(planet, outline);
    const auto onFloor = [&](int x) {
        return EdgeSpot{{0, outline.size() - 2 - static_cast<std::size_t>(x)}, 0.5};
    };
    addEntity(planet, "Ship", Vec2{-20, 0});
    addEntity(planet, "Pedestal", onFloor(columns - 5));
    for (int x = 25; x < columns; x += 50) addEntity(planet, "Turret", onFloor(x));
    const Vec2 middle = wall(columns / 2, 0);
    const std::size_t door = addComponent(planet, cornersOf({middle - Vec2{0.2, 3}, middle + Vec2{0.2, 3}}));
    linkDoor(planet, door, addEntity(planet, "Switch", onFloor(columns / 4)));
    return planet;
}

/// Like the maps that players of such games share: 1,500 polygons with 7,000 edges, which overlap, and of
/// which one in ten crosses itself.
Planet communityMap() {
    std::mt19937 random(1);
    Planet planet = dynamic_cast<const Planet&>(*blankOf(kind()));
    for (int i = 0; i < 1500; ++i) {
        const Vec2 center{chance(random) * 300, chance(random) * 150};
        const int corners = i % 3 == 0 ? 4 : 5;
        Polygon rock;
        for (int k = 0; k < corners; ++k)
            rock.push_back(center + Direction::fromDegrees(360 * (k + chance(random) / 2) / corners).unit() *
                                        (1.5 + 2 * chance(random)));
        if (i % 10 == 0) std::swap(rock[0], rock[1]);
        addComponent(planet, rock);
    }
    addEntity(planet, "Ship", Vec2{150, 160});
    addEntity(planet, "Pedestal", Vec2{150, -10});
    for (std::size_t i = 0; i < 50; ++i) addEntity(planet, "Turret", EdgeSpot{{i, 0}, 0.5});
    return planet;
}

Planet dragged(Planet planet) {
    transform(planet, {.vertices = {10}}, Affine::moving({0.1, 0.1}));
    return planet;
}

void planetDragToDanger(benchmark::State& state) {
    const Planet planet = tunnel(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto step : state) benchmark::DoNotOptimize(PlanetStudy(dragged(planet)));
}

void planetDragToReach(benchmark::State& state) {
    const Planet planet = tunnel(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto step : state) {
        if (PlanetStudy(dragged(planet)).withReach().reach->switches.size() != 1)
            state.SkipWithError("no route through the door");
    }
}

void planetDrag(benchmark::State& state) {
    Planet planet = tunnel(static_cast<int>(state.range(0)));
    const Vec2 vertex = planet.vertices[2].position;
    bench::Stage stage(planet.clone());
    stage.turnOn("Edit nodes");
    stage.timeDrag(state, vertex, vertex + Vec2{0, 10}, vertex + Vec2{0, 20});
}

void check(benchmark::State& state, const Planet& planet) {
    const std::string text = planet.text();
    for ([[maybe_unused]] auto step : state)
        state.counters["alerts"] =
            static_cast<double>(Analysis::run(readAs(kind(), json::parse(text))).alerts->size());
}

void planetCheck(benchmark::State& state) {
    check(state, tunnel(static_cast<int>(state.range(0))));
}

void planetCheckCommunityMap(benchmark::State& state) {
    static const Planet planet = communityMap();
    check(state, planet);
}

/// A step and a repaint, while the ship hovers and fires in sight of a turret.
void planetFlightFrame(benchmark::State& state) {
    Planet planet = tunnel(5000);
    planet.entities.edit(0).position = {15, 6 * std::sin(1.5)};
    planet.entities.edit(0).settings.thrust = -planet.gravity.y;
    const bench::Stage stage(planet.clone());
    const auto press = [&](int key) {
        QKeyEvent event(QEvent::KeyPress, key, {});
        QApplication::sendEvent(&stage.page().canvas(), &event);
    };
    const auto& editor = dynamic_cast<const PlanetEditor&>(stage.page().editor());
    const auto command = [&](const QString& name) {
        (*std::ranges::find(editor.commands(), name, &QAction::text))->trigger();
    };
    bench::Stage::time(state, [&] {
        if (!editor.lastFlight() || !editor.lastFlight()->canGoOn()) {
            command("Fly");
            press(Qt::Key_Up);
            press(Qt::Key_Space);
        }
        command("Step forward");
        QApplication::processEvents();
    });
}

void planetReplay(benchmark::State& state) {
    const Snapshot sample = samplesOf(kind()).at(static_cast<std::size_t>(state.range(0)));
    const Replay replay = sampleReplay(sample->title()).value();
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(
            Flight(std::make_shared<Level>(static_cast<const Planet&>(*sample)), replay).last().frame);
    state.counters["times_real_time"] = {replay.frames * frameSeconds,
                                         benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(planetFlightFrame)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(300);
BENCHMARK(planetReplay)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);
BENCHMARK(planetDrag)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(60);
BENCHMARK(planetDragToDanger)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetDragToReach)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetCheck)->Arg(500)->Arg(5000)->Arg(50'000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetCheckCommunityMap)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace slipway::planet
