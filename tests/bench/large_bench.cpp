#include <QApplication>
#include <QElapsedTimer>
#include <QThread>
#include <QWheelEvent>
#include <random>

#include <malloc.h>

#include "core/document/load.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"

namespace slipway {
namespace {

/// By turns a notch of the wheel and a pan, with the usual overlays on. The argument is the zoom in pixels a
/// unit, where 0 fits the whole design.
void panAndZoom(benchmark::State& state, const char* kind) {
    bench::Stage stage(bench::designOf(kind, bench::largest));
    Canvas& canvas = stage.page().canvas();
    if (state.range(0) > 0) canvas.zoomTo(static_cast<double>(state.range(0)));
    int step = 0;
    bench::Stage::time(state, [&] {
        const int direction = step / 4 % 2 == 0 ? 1 : -1;
        const QPointF middle = QRectF(canvas.rect()).center();
        QWheelEvent wheel(middle, canvas.mapToGlobal(middle), {}, {0, 120 * direction}, {}, {},
                          Qt::NoScrollPhase, false);
        QKeyEvent arrow(QEvent::KeyPress, direction > 0 ? Qt::Key_Right : Qt::Key_Left, {});
        QApplication::sendEvent(&canvas, step++ % 2 == 0 ? static_cast<QEvent*>(&wheel) : &arrow);
        QApplication::processEvents();
    });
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

void fewTimes(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->Iterations(3);
}

void zooms(benchmark::internal::Benchmark* run) {
    run->Arg(0)->Arg(8)->Arg(32)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(120);
}

BENCHMARK_CAPTURE(panAndZoom, airship, "airship")->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, submarine, "submarine")->Apply(zooms);
BENCHMARK_CAPTURE(panAndZoom, planet, "planet")->Apply(zooms);
BENCHMARK_CAPTURE(undoSteps, airship, "airship")->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK_CAPTURE(undoSteps, submarine, "submarine")->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK_CAPTURE(closeTab, airship, "airship")->Apply(fewTimes);
BENCHMARK_CAPTURE(closeTab, submarine, "submarine")->Apply(fewTimes);
BENCHMARK_CAPTURE(closeTab, planet, "planet")->Apply(fewTimes);

}  // namespace
}  // namespace slipway
