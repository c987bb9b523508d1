#include "core/base/embedded.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace slipway {

std::span<const EmbeddedFile> embeddedFiles() {
    static constexpr EmbeddedFile files[] = {
#include "embedded_files.inc"
    };
    return files;
}

std::string_view embeddedText(std::string_view path) {
    const auto files = embeddedFiles();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    if (found == files.end()) throw std::out_of_range("no embedded file " + std::string(path));
    return found->text;
}

}  // namespace slipway
