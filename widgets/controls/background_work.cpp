#include "widgets/controls/background_work.h"

#include <QCoreApplication>

#include "core/base/refusal.h"

namespace slipway {

namespace {

/// Not Qt's global pool, which paints.
QThreadPool& detachedPool() {
    static QThreadPool* const pool = [] {
        static QThreadPool unbounded;
        unbounded.setMaxThreadCount(std::numeric_limits<int>::max());
        qAddPostRoutine(waitForDetachedWork);
        return &unbounded;
    }();
    return *pool;
}

}  // namespace

void runDetached(std::function<void()> work) {
    detachedPool().start(std::move(work));
}

void waitForDetachedWork() {
    detachedPool().waitForDone();
}

Mailbox::~Mailbox() {
    const std::scoped_lock lock(address_->mutex);
    address_->receiver = nullptr;
}

Mailbox::Post Mailbox::sender() const {
    return [address = address_](std::function<void()> call) {
        const std::scoped_lock lock(address->mutex);
        if (address->receiver)
            QMetaObject::invokeMethod(address->receiver, std::move(call), Qt::QueuedConnection);
    };
}

BackgroundWork::BackgroundWork() {
    pool_->setMaxThreadCount(1);
    pool_->moveToThread(nullptr);  // Another thread deletes it.
}

BackgroundWork::~BackgroundWork() {
    cancel();
    runDetached([pool = std::move(pool_)] { pool->waitForDone(); });
}

void BackgroundWork::start(const std::function<void(const Job&, const Deliver&)>& work,
                           const std::function<void(const QString&)>& onFailure) {
    cancel();
    stop_ = std::stop_source();
    pool_->start([post = mailbox_.sender(), work, onFailure, stop = stop_.get_token()] {
        const auto deliver = [&](const std::function<void()>& result) {
            post([stop, result] {
                if (!stop.stop_requested()) result();
            });
        };
        try {
            work({stop}, deliver);
        } catch (const Cancelled&) {
            // Whoever stopped it knows.
        } catch (const Refusal& refusal) {
            deliver(
                [onFailure, cause = QString::fromStdString(refusal.withPosition())] { onFailure(cause); });
        } catch (const std::exception& error) {
            deliver([onFailure, cause = QString::fromUtf8(error.what())] { onFailure(cause); });
        }
    });
}

void BackgroundWork::cancel() {
    stop_.request_stop();
    pool_->clear();
}

}  // namespace slipway
