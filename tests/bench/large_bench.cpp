#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QThread>
#include <QWheelEvent>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <malloc.h>

#include "app/kinds.h"
#include "core/base/save_file.h"
#include "core/document/load.h"
#include "core/standards/projects.h"
#include "tests/bench/designs.h"
#include "tests/bench/process.h"
#include "tests/bench/stage.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// By turns a notch of the wheel and a pan, with the usual overlays on. It zooms out by four notches and in
/// by as many, and pans ever further. The argument is the zoom in pixels a unit, where 0 fits the whole
/// design.
void panAndZoom(benchmark::State& state, const char* kind, bool hasAlerts) {
    bench::Stage stage(hasAlerts ? bench::withManyAlerts(kind) : bench::designOf(kind, bench::largest));
    Canvas& canvas = stage.page().canvas();
    if (state.range(0) > 0) canvas.zoomTo(static_cast<double>(state.range(0)));
    canvas.repaint();
    int step = 0;
    bench::Stage::time(state, [&] {
        const QPointF middle = QRectF(canvas.rect()).center();
        QWheelEvent wheel(middle, canvas.mapToGlobal(middle), {}, {0, (step + 8) / 16 % 2 == 0 ? -120 : 120},
                          {}, {}, Qt::NoScrollPhase, false);
        QKeyEvent arrow(QEvent::KeyPress, step / 60 == 0 ? Qt::Key_Right : Qt::Key_Left, {});
        QApplication::sendEvent(&canvas, step++ % 2 == 0 ? static_cast<QEvent*>(&wheel) : &arrow);
        QApplication::processEvents();
    });

    canvas.zoomTo(canvas.camera().zoom);
    QElapsedTimer clock;
    clock.start();
    canvas.repaint();
    state.counters["sharp_ms"] = static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double mebibytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// By turns, erases a patch anywhere and puts it down elsewhere.
void undoSteps(benchmark::State& state, const char* kind) {
    while (state.KeepRunning()) {
        History history({"Open", bench::designOf(kind, bench::largest)});
        const double before = mebibytesInUse();
        std::mt19937 random(1);
        std::shared_ptr<const GridDesign> patch;
        for (int step = 0; step < 1000; ++step) {
            const Tile corner{static_cast<int>(random() % 500), static_cast<int>(random() % 500)};
            history.push(
                {"Edit", edited(dynamic_cast<const GridDesign&>(*history.current()), [&](GridDesign& design) {
                     if (step % 2 == 1) return design.stamp(*patch, std::array{corner}, InTheWay::Replace);
                     const GridSelection area = design.within({corner, {8, 8}});
                     if (!patch) patch = design.copy(area);
                     design.erase(area);
                 })});
        }
        state.counters["MiB"] = mebibytesInUse() - before;
    }
}

/// Of a design that is still being analyzed.
void closeTab(benchmark::State& state, const char* kind) {
    const Snapshot design = bench::designOf(kind, bench::largest);
    const bench::Stage stage(blankOf(design->kind()));
    double longestMs = 0;
    while (state.KeepRunning()) {
        DocumentPage& page = *stage.workspace().add(design);
        QApplication::processEvents();
        QThread::msleep(200);
        QElapsedTimer clock;
        clock.start();
        stage.workspace().close(page);
        longestMs = std::max(longestMs, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["longest_ms"] = longestMs;
}

/// Each tile of the largest grid, as a Tiled map.
void writeFullMap(const QTemporaryDir& folder) {
    const std::vector<int> tiles(Size{limits::gridSide, limits::gridSide}.area(), 1);
    saveFile(
        toPath(folder.filePath("full.tmj")),
        fmt::format(
            R"({{"type": "map", "orientation": "orthogonal", "width": {0}, "height": {0}, "tilewidth": 32, "tileheight": 32,
"tilesets": [{{"firstgid": 1, "name": "tiles", "tilecount": 1, "tiles": [{{"id": 0, "type": "corridor"}}]}}],
"layers": [{{"type": "tilelayer", "name": "ship", "width": {0}, "height": {0}, "data": [{1}]}}]}})",
            limits::gridSide, fmt::join(tiles, ",")));
}

double importFullMap(const QTemporaryDir& folder) {
    return bench::runToEnd(bench::slipwayProgram(),
                           {"import", "full.tmj", "--as", "airship", "--force", "-o", "full.json"},
                           folder.path());
}

void fullShipImport(benchmark::State& state) {
    const QTemporaryDir folder;
    writeFullMap(folder);
    while (state.KeepRunning()) state.counters["MiB"] = importFullMap(folder);
}

/// Clicks with the eraser and the brush in turn, with all of the ship in view. Each is timed until it is
/// painted, and is then analyzed to the end.
void fullShipEdit(benchmark::State& state) {
    const QTemporaryDir folder;
    writeFullMap(folder);
    importFullMap(folder);

    Projects projects(allKinds());
    bench::Stage stage(loadDocument(toPath(folder.filePath("full.json")), projects));
    double longestMs = 0;
    for (int click = 0; state.KeepRunning(); ++click) {
        const Snapshot before = stage.page().session().document();
        stage.turnOn(click % 2 == 0 ? "Eraser" : "Brush");
        QApplication::processEvents();
        QElapsedTimer clock;
        clock.start();
        stage.click(Tile{500, 500}.center());
        QApplication::processEvents();  // The repaint.
        longestMs = std::max(longestMs, static_cast<double>(clock.nsecsElapsed()) / 1e6);
        if (stage.page().session().document() == before) state.SkipWithError("The click changed nothing.");
        stage.awaitAnalysis();
        // Time for the copy for recovery.
        for (const QDeadlineTimer end(std::chrono::seconds(4)); !end.hasExpired(); QThread::msleep(10))
            QApplication::processEvents();
    }
    state.counters["longest_ms"] = longestMs;
}

/// The most that a process holds which does only that.
void fullShipMemory(benchmark::State& state) {
    while (state.KeepRunning())
        state.counters["MiB"] = bench::runToEnd(QCoreApplication::applicationFilePath(),
                                                {"--benchmark_filter=fullShipEdit"}, QDir::tempPath());
}

void fewTimes(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->Iterations(3);
}

void zooms(benchmark::internal::Benchmark* run) {
    run->Arg(0)->Arg(8)->Arg(32)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(120);
}

BENCHMARK_CAPTURE(panAndZoom, airship, "airship", false)->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, submarine, "submarine", false)->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, planet, "planet", false)->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, withAlerts_airship, "airship", true)->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, withAlerts_submarine, "submarine", true)->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, withAlerts_planet, "planet", true)->Apply(zooms);
BENCHMARK_CAPTURE(undoSteps, airship, "airship")->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK_CAPTURE(undoSteps, submarine, "submarine")->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK(fullShipImport)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(fullShipMemory)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(fullShipEdit)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(4);
BENCHMARK_CAPTURE(closeTab, airship, "airship")->Apply(fewTimes);
BENCHMARK_CAPTURE(closeTab, submarine, "submarine")->Apply(fewTimes);
BENCHMARK_CAPTURE(closeTab, planet, "planet")->Apply(fewTimes);

}  // namespace
}  // namespace slipway
