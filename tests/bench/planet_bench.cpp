#include <QApplication>

#include <benchmark/benchmark.h>

#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/planet/analysis/study.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/placing.h"
#include "core/planet/kind.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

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
        if (PlanetStudy(dragged(planet)).withReach().reach->trip.switches.size() != 1)
            state.SkipWithError("no route through the door");
    }
}

void planetDrag(benchmark::State& state, bool awaitsRoute) {
    Planet planet = tunnel(static_cast<int>(state.range(0)));
    const Vec2 vertex = planet.vertices[2].position;
    bench::Stage stage(planet.clone());
    stage.turnOn("Edit nodes");
    stage.timeDrag(state, vertex, vertex + Vec2{0, 10}, vertex + Vec2{0, 20},
                   [&] { return !awaitsRoute && !stage.page().editor().isOverlayImminent(); });
}

void caveDrag(benchmark::State& state) {
    Planet planet = tunnel(static_cast<int>(state.range(0)));
    const Vec2 middle{95, 7};
    cutRock(planet, cornersOf({middle - Vec2{8, 4}, middle + Vec2{8, 4}}));
    bench::Stage stage(planet.clone());
    stage.turnOn("Select");
    stage.click(middle);
    stage.timeDrag(state, middle, middle + Vec2{10, 0}, middle + Vec2{14, 1},
                   [&] { return !stage.page().editor().isOverlayImminent(); });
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

/// Saucers, mines and fans in turn, all in view of the ship and none within reach of it.
void addCreatures(Planet& planet, int count) {
    std::vector<std::string> names;
    for (const Snapshot& sample : moreSamplesOf(kind())) {
        for (const EntityClass& entityClass : dynamic_cast<const Planet&>(*sample).classes.own()) {
            planet.classes.define(entityClass);
            names.push_back(entityClass.name);
        }
    }
    for (int i = 0; i < count; ++i) {
        const int row = i / 25;
        Entity& entity = planet.entities.edit(addEntity(
            planet, names[i % names.size()], Vec2{1 + 1.1 * (i % 25), row < 4 ? -4.0 + row : 8.0 + row}));
        entity.origin.set("speed", 0.1);
        entity.origin.set("wind", 0);
    }
}

/// A step and a repaint, while the ship hovers and fires in sight of a turret.
void planetFlightFrame(benchmark::State& state) {
    Planet planet = tunnel(5000);
    addCreatures(planet, static_cast<int>(state.range(0)));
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
        if (editor.lastFlight()->last().outcome == Outcome::Failed)
            state.SkipWithError("a script has failed");
    });
}

void planetReplay(benchmark::State& state) {
    const Snapshot sample = samplesOf(kind()).at(static_cast<std::size_t>(state.range(0)));
    const Replay replay = sampleReplay(sample->title()).value();
    for ([[maybe_unused]] auto step : state) {
        int frame = Flight(std::make_shared<Level>(static_cast<const Planet&>(*sample)), replay).last().frame;
        benchmark::DoNotOptimize(frame);
    }
    state.counters["times_real_time"] = {replay.frames * frameSeconds,
                                         benchmark::Counter::kIsIterationInvariantRate};
}

void dragSizes(benchmark::internal::Benchmark* run) {
    run->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(100);
}

BENCHMARK(planetFlightFrame)->Arg(0)->Arg(200)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(300);
BENCHMARK(planetReplay)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(planetDrag, sight, false)->Apply(dragSizes);
BENCHMARK_CAPTURE(planetDrag, route, true)->Apply(dragSizes);
BENCHMARK(caveDrag)->Apply(dragSizes);
BENCHMARK(planetDragToDanger)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetDragToReach)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetCheck)->Arg(500)->Arg(5000)->Arg(50'000)->Unit(benchmark::kMillisecond);
BENCHMARK(planetCheckCommunityMap)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace slipway::planet
