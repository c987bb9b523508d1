#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "app/kinds.h"
#include "core/base/expect.h"
#include "core/document/load.h"

namespace slipway {

Exit runNew(const NewCall& call) {
    const Kind& kind = *findExpected(allKinds(), call.kind, &Kind::id);
    const Home home = homeFor(call.output, call.project);
    const std::string text = (call.isBlank ? blankOf(kind, home) : starterOf(kind, home))->text();
    OutputGuard(allKinds())
        .write({.path = call.output, .sparesAnyFile = true, .isForced = call.isForced}, text);
    return Exit::Done;
}

}  // namespace slipway
