#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "core/check/analysis.h"

namespace slipway {

/// Analyzes snapshots on a thread of its own: one runs, and the newest waits.
///
/// A job that is overtaken still delivers its first stage, so that overlays keep up with a drag however
/// fast it is. Results arrive in order.
class AnalysisRunner {
public:
    /// These are called on the runner's thread, or on its trial's while that waits.
    struct Listener {
        Analysis::Listener onReport;
        std::function<void(const Progress&)> onProgress;
        std::function<void(const std::string& cause)> onFailure;
    };

    AnalysisRunner();
    ~AnalysisRunner() { cancel(); }

    /// In a drag the later stages wait a moment, and leave the cores to the painting and to the next request.
    void request(Snapshot document, TrialOrder order, Listener listener);

    /// Stops the job that runs, and drops the one that waits.
    void cancel();

    /// From the start of the last run that reported to its first report.
    std::chrono::milliseconds lastWait() const { return lastWait_; }

private:
    struct Request {
        Snapshot document;
        TrialOrder order;
        Listener listener;
    };

    void work(const std::stop_token& shutdown);
    void analyze(const Request& request, const std::stop_token& stop);

    std::atomic<std::chrono::milliseconds> lastWait_{};
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Request> waiting_;
    bool isInDrag_ = false;  ///< Of the newest request.
    std::stop_source running_;
    bool hasDelivered_ = false;
    std::jthread worker_;
};

}  // namespace slipway
