#pragma once

#include <benchmark/benchmark.h>

#include "core/geometry/tile.h"
#include "widgets/shell/main_window.h"

namespace slipway::bench {

/// From the first two arguments.
inline Size sizeOf(const benchmark::State& state) {
    return {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
}

/// The real window at 1920 x 1080, with one design open and fitted.
class Stage {
public:
    explicit Stage(const Snapshot& design);
    /// Closes all tabs and waits for their work, which would disturb the next benchmark.
    ~Stage();

    Workspace& workspace() const { return window_.workspace(); }
    DocumentPage& page() const { return *workspace().page(); }

    /// Picks up the tool, or turns on the overlay, of that name.
    void turnOn(const QString& name);

    void click(Vec2 at);
    void awaitAnalysis() const;

    /// Times `step`, and adds the 95th percentile as a counter.
    static void time(benchmark::State& state, const std::function<void()>& step);

    /// Presses at `start`, and times each move between `one` and `other` until the overlays of the changed
    /// design are painted: the analysis has reported, or `isAhead` says that they need not wait for it.
    void timeDrag(
        benchmark::State& state, Vec2 start, Vec2 one, Vec2 other,
        const std::function<bool()>& isAhead = [] { return false; });

private:
    void sendMouse(QEvent::Type type, Vec2 at);

    MainWindow window_;
};

}  // namespace slipway::bench
