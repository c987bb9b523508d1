#pragma once

#include <QObject>
#include <QThreadPool>
#include <mutex>

#include "core/base/job.h"

namespace slipway {

/// Runs `work` on a thread that the window never waits for.
void runDetached(std::function<void()> work);
/// The application calls it as it is destroyed. The editor ends before that, and so never waits.
void waitForDetachedWork();

/// Takes calls from any thread to the window's, for as long as its owner lives.
class Mailbox {
public:
    using Post = std::function<void(std::function<void()>)>;

    Mailbox() = default;
    ~Mailbox();
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;

    /// It may outlive this, and then does nothing.
    Post sender() const;

private:
    struct Address {
        std::mutex mutex;
        QObject* receiver;
    };

    QObject receiver_;
    std::shared_ptr<Address> address_{new Address{{}, &receiver_}};
};

/// Does one piece of work at a time off the window's thread. Starting another cancels the one before. Nothing
/// waits for work that is cancelled, so it must own all that it reads.
class BackgroundWork {
public:
    /// Has a function called on the window's thread, unless the work has been cancelled by then.
    using Deliver = std::function<void(const std::function<void()>&)>;

    BackgroundWork();
    ~BackgroundWork();

    /// If `work` throws, `onFailure` gets the cause on the window's thread.
    void start(const std::function<void(const Job&, const Deliver&)>& work,
               const std::function<void(const QString&)>& onFailure = logFailure);
    void cancel();

private:
    static void logFailure(const QString& cause) { qWarning("A study failed: %s", qUtf8Printable(cause)); }

    std::stop_source stop_;
    Mailbox mailbox_;
    std::shared_ptr<QThreadPool> pool_ = std::make_shared<QThreadPool>();
};

}  // namespace slipway
