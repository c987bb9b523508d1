#include <system_error>

#include "app/command_line.h"
#include "app/graphics.h"
#include "core/base/text.h"
#include "core/system/process.h"

namespace slipway {
namespace {

char** commandLine = nullptr;

}  // namespace

const Graphics& graphics() {
    const std::filesystem::path editor = programBeside("slipway-editor");
    try {
        becomeProgram(editor, commandLine);
    } catch (const std::system_error& error) {
        throw std::runtime_error("This needs " + editor.string() +
                                 ", which cannot be started: " + asSentence(error.code().message()));
    }
}

}  // namespace slipway

int main(int argc, char** argv) {
    slipway::commandLine = argv;
    return slipway::runCommandLine(argc, argv);
}
