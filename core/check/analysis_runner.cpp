#include "core/check/analysis_runner.h"

#include <utility>

namespace slipway {
namespace {

constexpr std::chrono::milliseconds pauseInDrag{35};
/// A trial starts once the hand has rested for so long.
constexpr std::chrono::milliseconds restBeforeTrial{40};

}  // namespace

AnalysisRunner::AnalysisRunner() : worker_([this](const std::stop_token& shutdown) { work(shutdown); }) {}

void AnalysisRunner::request(Snapshot document, TrialOrder order, Listener listener) {
    const std::scoped_lock lock(mutex_);
    isInDrag_ = order.isInDrag;
    waiting_ = Request{std::move(document), std::move(order), std::move(listener)};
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
    while (wake_.wait(lock, shutdown, [this] { return waiting_.has_value(); })) {
        const Request request = *std::exchange(waiting_, std::nullopt);
        running_ = std::stop_source();
        hasDelivered_ = false;
        const std::stop_token stop = running_.get_token();
        lock.unlock();
        analyze(request, stop);
        lock.lock();
    }
}

void AnalysisRunner::analyze(const Request& request, const std::stop_token& stop) {
    const Job job{stop, request.listener.onProgress};
    const auto start = std::chrono::steady_clock::now();
    bool hasRested = false;
    const auto deliver = [&](const Report& report) {
        request.listener.onReport(report);
        std::unique_lock lock(mutex_);
        if (!std::exchange(hasDelivered_, true)) {
            lastWait_ =
                std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
            if (isInDrag_) wake_.wait_for(lock, stop, pauseInDrag, [this] { return waiting_.has_value(); });
        }
        if (report.awaitsTrial && !std::exchange(hasRested, true))
            wake_.wait_for(lock, stop, restBeforeTrial, [this] { return waiting_.has_value(); });
        if (waiting_) running_.request_stop();
    };
    try {
        Analysis::run(request.document, job, deliver, request.order);
    } catch (const Cancelled&) {
        // Whoever stopped it knows.
    } catch (const std::exception& error) {
        request.listener.onFailure(refusalFor(error).what());
    }
}

}  // namespace slipway
