#include "widgets/editor/apply_fix.h"

#include "widgets/controls/progress.h"

namespace slipway {

void applyFix(Editor& editor, const Fix& fix) {
    const Snapshot before = editor.session().document();
    FixResult result;
    try {
        if (!runWithProgress(toQt(fix.title), [&](const Job& job) { result = fix.apply(*before, job); }))
            return;
    } catch (const std::exception& error) {
        return emit editor.noticed(QString("The fix failed, and nothing has changed: %1").arg(error.what()));
    }
    if (editor.session().document() != before)
        return emit editor.noticed("The design changed meanwhile, so the fix was dropped.");
    editor.session().replace(toQt(fix.title), result.document);
    if (!result.remark.empty()) emit editor.noticed(toQt(result.remark));
}

}  // namespace slipway
