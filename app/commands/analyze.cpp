#include "app/commands/commands.h"
#include "app/commands/terminal.h"

namespace slipway {

Exit runAnalyze(const AnalyzeCall& call) {
    printJson(Analysis::run(loadDesign(call.file)).study->summary(call.options));
    return Exit::Done;
}

}  // namespace slipway
