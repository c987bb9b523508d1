// `slipway-reference FOLDER` writes the manual pages and the shells' completions, as they lie under "share".
// The build runs it, and it is not installed.
#include "app/graphics.h"
#include "app/kinds.h"
#include "app/reference/reference.h"
#include "core/base/expect.h"
#include "core/document/output.h"

namespace slipway {

const Graphics& graphics() {
    stopAt("no command is run");
}

}  // namespace slipway

int main(int argc, char** argv) {
    SLIPWAY_EXPECT(argc == 2);
    const std::filesystem::path share = argv[1];
    const auto write = [&](const std::string& name, const std::string& text) {
        slipway::OutputGuard(slipway::allKinds()).write({.path = share / name, .makesFolder = true}, text);
    };
    for (const auto& [name, page] : slipway::manualPages()) write("man/man1/" + name, page);
    write("bash-completion/completions/slipway", slipway::bashCompletion());
    write("zsh/vendor-completions/_slipway", slipway::zshCompletion());
    write("fish/vendor_completions.d/slipway.fish", slipway::fishCompletion());
}
