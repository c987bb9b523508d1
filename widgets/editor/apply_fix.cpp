#include "widgets/editor/apply_fix.h"

#include "widgets/controls/progress.h"

namespace slipway {

Task<> applyFix(Editor& editor, Fix fix) {
    const Snapshot before = editor.session().document();
    const auto apply = [before, fix](const Job& job) { return fix.apply(*before, job); };
    const std::optional<FixResult> result = co_await fixWithProgress(editor, toQt(fix.title), apply);
    if (!result) co_return;
    editor.session().replace(toQt(fix.title), result->document);
    if (!result->remark.empty()) emit editor.noticed(toQt(result->remark));
}

}  // namespace slipway
