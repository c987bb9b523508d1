#include "widgets/controls/task.h"

#include <QApplication>
#include <QPointer>

#include "core/base/job.h"

namespace slipway {
namespace {

/// The newest last.
std::vector<Wait*> waits;

}  // namespace

void reportLater(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const Cancelled&) {
        // Whoever stopped it knows.
    } catch (...) {
        QMetaObject::invokeMethod(
            qApp, [failure] { std::rethrow_exception(failure); }, Qt::QueuedConnection);
    }
}

Wait::~Wait() {
    std::erase(waits, this);
}

void Wait::wake() {
    // The application's event and not this object's, which the command will delete.
    QMetaObject::invokeMethod(
        qApp,
        [wait = QPointer(this)] {
            if (wait) wait->resume();
        },
        Qt::QueuedConnection);
}

void Wait::await_suspend(std::coroutine_handle<> command) {
    command_ = command;
    waits.push_back(this);
}

void Wait::await_resume() const {
    if (isAbandoned_) throw Cancelled();
}

void Wait::resume() {
    std::erase(waits, this);
    if (command_) std::exchange(command_, nullptr).resume();
}

void Wait::abandonAll() {
    while (!waits.empty()) {
        waits.back()->isAbandoned_ = true;
        waits.back()->resume();
    }
}

bool isCommandUnderWay() {
    return !waits.empty() || QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

}  // namespace slipway
