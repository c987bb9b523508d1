#pragma once

#include <QString>

#include "core/base/job.h"
#include "widgets/controls/task.h"

namespace slipway {

/// Runs `work` on another thread. If it takes long, a dialog shows its progress and can cancel it, which
/// returns false at once. The work may go on for a while after that, so it must own all that it reads and
/// writes. Whatever it throws is thrown here.
Task<bool> runWithProgress(QString title, std::function<void(const Job&)> work);

/// The same for work that has a result. None if it was cancelled.
template <class Work, class Result = std::invoke_result_t<Work, const Job&>>
Task<std::optional<Result>> resultWithProgress(QString title, Work work) {
    const auto result = std::make_shared<std::optional<Result>>();
    const std::function<void(const Job&)> keep = [result, work](const Job& job) {
        result->emplace(work(job));
    };
    const bool isDone = co_await runWithProgress(title, keep);
    if (!isDone) co_return std::nullopt;
    co_return std::move(*result);
}

}  // namespace slipway
