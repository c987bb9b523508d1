#include "widgets/controls/background_work.h"

namespace slipway {

void BackgroundWork::start(const std::function<void(const Job&, const Deliver&)>& work,
                           const std::function<void(const QString&)>& onFailure) {
    cancel();
    stop_ = std::stop_source();
    pool_.start([this, work, onFailure, stop = stop_.get_token()] {
        const auto deliver = [&](const std::function<void()>& result) {
            const auto unlessCancelled = [stop, result] {
                if (!stop.stop_requested()) result();
            };
            QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
        };
        try {
            work({stop}, deliver);
        } catch (const Cancelled&) {
            // Whoever stopped it knows.
        } catch (const std::exception& error) {
            deliver([onFailure, cause = QString::fromUtf8(error.what())] { onFailure(cause); });
        }
    });
}

void BackgroundWork::cancel() {
    stop_.request_stop();
    pool_.clear();
}

}  // namespace slipway
