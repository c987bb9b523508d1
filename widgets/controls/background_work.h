#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>

#include "core/base/job.h"

namespace slipway {

/// Does one piece of work at a time off the UI thread. Starting another cancels the one before.
class BackgroundWork : public QObject {
public:
    /// Has a function called on the UI thread, unless the work has been cancelled by then.
    using Deliver = std::function<void(const std::function<void()>&)>;

    BackgroundWork() { pool_.setMaxThreadCount(1); }
    ~BackgroundWork() override { cancel(); }

    /// If `work` throws, `onFailure` gets the cause on the UI thread.
    void start(const std::function<void(const Job&, const Deliver&)>& work,
               const std::function<void(const QString&)>& onFailure = logFailure);
    void cancel();

private:
    static void logFailure(const QString& cause) { qWarning("A study failed: %s", qUtf8Printable(cause)); }

    std::stop_source stop_;
    QThreadPool pool_;
};

}  // namespace slipway
