#include "widgets/controls/progress.h"

#include <QApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>
#include <future>

#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 400ms;
constexpr auto tick = 15ms;
constexpr int progressSteps = 1000;

bool isWaiting = false;

}  // namespace

bool runWithProgress(const QString& title, const std::function<void(const Job&)>& work) {
    const QScopedValueRollback waiting(isWaiting, true);
    std::mutex mutex;
    Progress latest;
    std::stop_source stop;
    const Job job{stop.get_token(), [&](const Progress& progress) {
                      const std::scoped_lock lock(mutex);
                      latest = progress;
                  }};
    std::packaged_task<void()> task([&] { work(job); });
    std::future<void> result = task.get_future();
    // Work that paints text starts a timer, which only a QThread can.
    const std::unique_ptr<QThread> thread(QThread::create(std::move(task)));
    thread->start();
    const auto join = qScopeGuard([&] { thread->wait(); });
    const auto isDone = [&] { return result.wait_for(tick) == std::future_status::ready; };

    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!isDone() && std::chrono::steady_clock::now() < deadline)
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    if (!isDone()) {
        QProgressDialog dialog({}, "Cancel", 0, 0, QApplication::activeWindow());
        dialog.setWindowTitle(title);
        dialog.setLabel(plainLabel(title));
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        dialog.setMinimumWidth(380);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { stop.request_stop(); });
        dialog.show();
        while (!isDone()) {
            QApplication::processEvents(stop.stop_requested() ? QEventLoop::ExcludeUserInputEvents
                                                              : QEventLoop::AllEvents);
            std::unique_lock lock(mutex);
            const Progress progress = latest;
            lock.unlock();
            if (!progress.text.empty()) dialog.setLabelText(toQt(progress.text));
            if (progress.fraction <= 0 || stop.stop_requested()) continue;
            dialog.setMaximum(progressSteps);
            dialog.setValue(qRound(progress.fraction * progressSteps));
        }
    }
    try {
        result.get();
        return !stop.stop_requested();
    } catch (const Cancelled&) {
        return false;
    }
}

bool isCommandUnderWay() {
    return isWaiting || QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

}  // namespace slipway
