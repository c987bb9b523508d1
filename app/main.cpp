#include <cstring>

#include <unistd.h>

#include "app/command_line.h"
#include "app/graphics.h"

namespace slipway {
namespace {

char** commandLine = nullptr;

}  // namespace

const Graphics& graphics() {
    const std::filesystem::path editor =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("slipway-editor");
    execv(editor.c_str(), commandLine);
    throw std::runtime_error("This needs " + editor.string() +
                             ", which cannot be started: " + std::strerror(errno) + ".");
}

}  // namespace slipway

int main(int argc, char** argv) {
    slipway::commandLine = argv;
    return slipway::runCommandLine(argc, argv);
}
