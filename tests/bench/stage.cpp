#include "tests/bench/stage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QWindow>

#include "app/graphical/kind_uis.h"
#include "app/kinds.h"

namespace slipway::bench {

Stage::Stage(const Snapshot& design) : window_(allKindUis()) {
    window_.setWindowState({});
    window_.resize(1920, 1080);
    window_.show();
    window_.workspace().add(design);
    awaitAnalysis();
    while (!window_.windowHandle()->isExposed()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

Stage::~Stage() {
    for (DocumentPage* open : workspace().pages()) {
        open->session().goTo(0);
        workspace().close(*open);
    }
    waitForDetachedWork();
}

void Stage::awaitAnalysis() const {
    while (page().session().isAnalyzing() || page().session().isTrying())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Stage::turnOn(const QString& name) {
    QList<QAction*> actions = page().editor().toolActions() + page().editor().overlayToggles();
    const auto action = std::ranges::find(actions, name, &QAction::text);
    if (action == actions.end()) throw std::invalid_argument("No tool or overlay is " + name.toStdString());
    if (!(*action)->isChecked()) (*action)->trigger();
}

void Stage::sendMouse(QEvent::Type type, Vec2 at) {
    Canvas& canvas = page().canvas();
    const QPointF point = canvas.camera().toScreen(at);
    QMouseEvent event(type, point, canvas.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&canvas, &event);
}

void Stage::click(Vec2 at) {
    sendMouse(QEvent::MouseButtonPress, at);
    sendMouse(QEvent::MouseButtonRelease, at);
}

void Stage::time(benchmark::State& state, const std::function<void()>& step) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        step();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

void Stage::timeDrag(benchmark::State& state, Vec2 start, Vec2 one, Vec2 other,
                     const std::function<bool()>& isAhead) {
    const Session& session = page().session();
    sendMouse(QEvent::MouseButtonPress, start);
    time(state, [&] {
        const Snapshot before = session.document();
        sendMouse(QEvent::MouseMove, one);
        std::swap(one, other);
        if (session.document() == before) return state.SkipWithError("The drag changed nothing.");
        while (session.report().document != session.document() && !isAhead())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();  // The repaint that the report asked for.
    });
    page().editor().cancelDrag();
}

}  // namespace slipway::bench
