#include "core/check/analysis_runner.h"

#include <utility>

namespace slipway {
namespace {

constexpr std::chrono::milliseconds pauseInDrag{35};
/// A trial starts once the hand has rested for so long.
constexpr std::chrono::milliseconds restBeforeTrial{40};

}  // namespace

AnalysisRunner::AnalysisRunner(Listener listener)
    : listener_(std::move(listener)), worker_([this](const std::stop_token& shutdown) { work(shutdown); }) {}

void AnalysisRunner::request(Snapshot document, TrialOrder order) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(document);
    isInDrag_ = order.isInDrag;
    order_ = std::move(order);
    if (hasDelivered_) running_.request_stop();
    wake_.notify_one();
}

void AnalysisRunner::cancel() {
    const std::scoped_lock lock(mutex_);
    waiting_.reset();
    running_.request_stop();
}

void AnalysisRunner::work(const std::stop_token& shutdown) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, shutdown, [this] { return waiting_ != nullptr; })) {
        const Snapshot document = std::exchange(waiting_, nullptr);
        const TrialOrder order = std::exchange(order_, {});
        running_ = std::stop_source();
        hasDelivered_ = false;
        const std::stop_token stop = running_.get_token();
        lock.unlock();
        analyze(document, order, stop);
        lock.lock();
    }
}

void AnalysisRunner::analyze(const Snapshot& document, const TrialOrder& order, const std::stop_token& stop) {
    const Job job{stop, listener_.onProgress};
    const auto start = std::chrono::steady_clock::now();
    bool hasRested = false;
    const auto deliver = [&](const Report& report) {
        listener_.onReport(report);
        std::unique_lock lock(mutex_);
        if (!std::exchange(hasDelivered_, true)) {
            lastWait_ =
                std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
            if (isInDrag_) wake_.wait_for(lock, stop, pauseInDrag, [this] { return waiting_ != nullptr; });
        }
        if (report.awaitsTrial && !std::exchange(hasRested, true))
            wake_.wait_for(lock, stop, restBeforeTrial, [this] { return waiting_ != nullptr; });
        if (waiting_) running_.request_stop();
    };
    try {
        Analysis::run(document, job, deliver, order);
    } catch (const Cancelled&) {
        // Whoever stopped it knows.
    } catch (const std::exception& error) {
        listener_.onFailure(refusalFor(error).what());
    }
}

}  // namespace slipway
