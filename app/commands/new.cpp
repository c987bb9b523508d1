#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/document/load.h"
#include "widgets/editor/save_file.h"

namespace slipway {

Exit runNew(const NewCall& call) {
    const Kind& kind = **std::ranges::find(allKinds(), call.kind, &Kind::id);
    const std::string text = (call.isBlank ? blankOf(kind) : starterOf(kind))->text();
    if (!call.isForced && std::filesystem::is_regular_file(call.output)) {
        if (const std::string there = readFile(call.output); !there.empty() && there != text) {
            throw std::runtime_error(call.output +
                                     " is there already. Choose another name, or add --force to replace it.");
        }
    }
    saveFile(toQt(call.output), text);
    return Exit::Done;
}

}  // namespace slipway
