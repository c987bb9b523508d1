#include <QElapsedTimer>
#include <QThread>

#include <benchmark/benchmark.h>

#include "tests/bench/process.h"

// Last, because its macros would break the others.
#include <X11/Xlib.h>

namespace slipway {
namespace {

/// Until a window as large as a main window is mapped.
bool awaitWindow(Display* display, QProcess& program) {
    constexpr int leastWidth = 500;
    while (program.state() != QProcess::NotRunning) {
        if (XPending(display) == 0) {
            program.waitForFinished(1);
            continue;
        }
        XEvent event;
        XNextEvent(display, &event);
        XWindowAttributes window;
        if (event.type == MapNotify && XGetWindowAttributes(display, event.xmap.window, &window) != 0 &&
            window.width >= leastWidth)
            return true;
    }
    return false;
}

/// The memory is read a second after the window appears, when both programs have painted it.
void start(benchmark::State& state, QString (*program)()) {
    if (!bench::isInstalled(state, program())) return;
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
    XSelectInput(display.get(), DefaultRootWindow(display.get()), SubstructureNotifyMask);
    const auto launch = [&] {
        XSync(display.get(), True);
        QProcess process;
        QElapsedTimer clock;
        clock.start();
        process.start(program(), QStringList());
        if (!awaitWindow(display.get(), process)) state.SkipWithError("No window came.");
        const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
        QThread::sleep(1);
        state.counters["MiB"] = bench::mebibytesOf(process.processId(), "VmRSS");
        process.kill();
        process.waitForFinished();
        return seconds;
    };
    launch();  // Warms the caches.
    while (state.KeepRunning()) state.SetIterationTime(launch());
}

BENCHMARK_CAPTURE(start, slipway, [] { return bench::slipwayProgram() + "-editor"; })
    ->UseManualTime()
    ->Iterations(7)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(start, tiled, [] { return QString("tiled"); })
    ->UseManualTime()
    ->Iterations(7)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace slipway
