#pragma once

#include "widgets/controls/progress.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// Runs a fix with progress, makes its result one undo step, and shows its remark.
Task<> applyFix(Editor& editor, Fix fix);

/// The result of `work` on the editor's design. None, with a notice, if it fails or the design changes
/// meanwhile.
template <class Work, class Result = std::invoke_result_t<Work, const Job&>>
Task<std::optional<Result>> fixWithProgress(Editor& editor, QString title, Work work) {
    const Snapshot before = editor.session().document();
    try {
        std::optional<Result> result = co_await resultWithProgress(title, work);
        if (editor.session().document() == before) co_return result;
        emit editor.noticed("The design changed meanwhile, so the fix was dropped.");
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        emit editor.noticed(QString("The fix failed, and nothing has changed: %1").arg(error.what()));
    }
    co_return std::nullopt;
}

}  // namespace slipway
