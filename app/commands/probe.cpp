#include "app/commands/commands.h"
#include "app/commands/terminal.h"

namespace slipway {

Exit runProbe(const ProbeCall& call) {
    const Snapshot document = loadDesignForFigures(call.file, call.project);
    const std::optional<json::Draft> result =
        Analysis::runWithoutFixes(document).study->probe({call.at.first, call.at.second});
    if (!result)
        throw std::runtime_error(call.file + " is " + withArticle(document->kind().id) +
                                 ", which has no guns or sentries to probe.");
    printJson(*result);
    return Exit::Done;
}

}  // namespace slipway
