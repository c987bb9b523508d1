#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/document/load.h"
#include "widgets/editor/save_file.h"

namespace slipway {

Exit runNew(const NewCall& call) {
    const Kind& kind = **std::ranges::find(allKinds(), call.kind, &Kind::id);
    const std::string text = (call.isBlank ? blankOf(kind) : starterOf(kind))->text();
    if (!call.isForced) requireNothingLost(call.output, text);
    saveFile(toQt(call.output), text);
    return Exit::Done;
}

}  // namespace slipway
